export type { ControlState, FocusState, Geometry, Layout, Metrics, PageState, Pseudo, Rect } from "./layout.ts";
export { NUDGE } from "./layout.ts";
