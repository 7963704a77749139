import type { RequestEntry } from "../network/requests.ts";
import type { Frame } from "./frame.ts";
import type { Tab } from "./tab.ts";

export type BrowserKind = "chromium" | "firefox";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A point of the top viewport. Over a cross-origin frame, `inner` is the same point as that frame sees it. */
export interface Spot extends Point {
  inner?: Point & { frame: Frame };
}

/** An element that page code has passed to `hold`. */
export interface ElementHandle {
  frame: Frame;
  key: string;
}

export interface Dialog {
  type: string;
  text: string;
  /** What a prompt holds before anything is typed. */
  offered?: string;
}

/** What happens in a user context without being asked for. */
export type PageEvent = { tab: Tab } & (
  | { kind: "tab_opened" | "tab_closed" }
  | { kind: "dialog"; type: string; text: string; open: boolean }
  | { kind: "announcement"; text: string }
  | { kind: "invalid"; element: ElementHandle; text: string }
  /** Chromium may fill the status in only after this event. */
  | { kind: "navigation"; url: string; response: { status?: number } }
  | { kind: "frame_navigation"; url: string }
  /** `file` is a staging copy, absent if the download broke off or the browser runs elsewhere. */
  | { kind: "download"; url: string; name: string; file?: string }
  | { kind: "console"; level: string; text: string; uncaught: boolean }
  /** `request` is completed in place when the answer comes. */
  | { kind: "request"; request: RequestEntry }
  | { kind: "blocked"; url: string }
);
