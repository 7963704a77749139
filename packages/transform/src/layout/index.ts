export type { ControlState, FocusState, Geometry, Layout, Metrics, PageState, Pseudo, Rect } from "./layout.ts";
