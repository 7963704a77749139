export { redactSavedPage } from "../recording/redact.ts";
export { type AimReport, type ElementReport, type FrameView, PageReader } from "./reader.ts";
export { type SaveOptions, savePage } from "./save.ts";
