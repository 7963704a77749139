export { redactSavedPage } from "../saved/redact.ts";
export type { FrameView } from "./frame-view.ts";
export { type AimReport, type ElementReport, PageReader } from "./reader.ts";
export { type SaveOptions, savePage } from "./save.ts";
export type { NameMatch } from "./search.ts";
export type { ShownElement } from "./shown-tree.ts";
