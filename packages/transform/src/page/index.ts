export { type AimReport, type ElementReport, type FrameView, PageReader } from "./reader.ts";
