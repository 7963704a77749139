import type { Exchange } from "../network/exchange.ts";
import type { RequestEntry } from "../network/requests.ts";
import type { Frame } from "./frame.ts";
import type { Tab } from "./tab.ts";

export type BrowserKind = "chromium" | "firefox";

export type ColorScheme = "light" | "dark";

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
  /** `source` is `url:line:column`, and `stack` has a line for each call. */
  | { kind: "console"; level: string; text: string; uncaught: boolean; source?: string; stack?: string[] }
  /** `request` is completed in place when the answer comes. */
  | { kind: "request"; request: RequestEntry; exchange: Exchange }
  /** A fetch or a frame that input caused got an error status, or no answer. */
  | { kind: "request_failed"; url: string; status?: number }
  /** The browser would have asked a person, and was answered no. */
  | { kind: "prompt"; type: string; url?: string; text?: string }
  | { kind: "blocked"; url: string }
);
