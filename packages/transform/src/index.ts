export { type DiffOptions, diff } from "./diff/index.ts";
export { TransformError, type TransformErrorCode } from "./error.ts";
export type { ControlState, FocusState, Geometry, Layout, Metrics, PageState, Pseudo, Rect } from "./layout/index.ts";
export { liveLayout } from "./layout/live/index.ts";
export { type SnapshotOptions, snapshot } from "./reading/snapshot.ts";
export { type Format, type RenderOptions, render } from "./render/index.ts";
export type { Attributes, Box, ElementTag, Section, Snapshot, SnapshotNode, StructureTag } from "./tree.ts";
