// What the page and its server say to each other over the socket, as JSON.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface TabState {
  id: string;
  kind: "page" | "terminal" | "file";
  title: string;
  url: string;
  dialog?: { type: string; text: string; offered?: string };
}

/** What an agent or a rule waits for the person to decide. */
export type Question =
  | { kind: "ask"; text: string }
  | { kind: "write"; method: string; url: string; from?: string; contentType?: string; body?: string; cut?: boolean }
  | { kind: "sign_in"; host: string; what: string };

/** Times are milliseconds since 1970. */
export type OpenQuestion = Question & { id: string; expires: number };

export interface SessionState {
  id: string;
  name?: string;
  browser: string;
  /** Where it was started from. */
  folder?: string;
  tabs: TabState[];
  activeTab?: string;
  takenOver: boolean;
  working: boolean;
  writes: "allow" | "ask" | "deny";
  questions: OpenQuestion[];
  /** The tab that the agent last asked to show. */
  shown?: { tab: string; time: number };
  /** Why nothing more is known of it. */
  problem?: string;
}

/** A line of a session's activity. One that comes again with the same key replaces the first. */
export type Activity = { key: string; time: number } & (
  | { kind: "step"; command: string; detail: string; status: "running" | "success" | "error"; error?: string }
  | { kind: "said"; topic: string; text: string }
  | { kind: "comment"; text: string; about?: string; read: boolean }
  | { kind: "person"; text: string }
);

/** What a tab shows. A picture is a JPEG in base64, and its size is the viewport's, in CSS pixels. */
export type Screen =
  | { kind: "picture"; data: string; width: number; height: number }
  | { kind: "text"; text: string }
  | { kind: "none"; reason: string };

/** News of the session that the page watches. */
export type WatchMessage =
  | { type: "activity"; activity: Activity[] }
  | { type: "screen"; tab: string; screen: Screen }
  | { type: "marks"; tab: string; pointer?: Point; target?: Box }
  | { type: "outline"; text: string };

export type Column = "todo" | "doing" | "done";

export interface Card {
  id: string;
  text: string;
  column: Column;
}

export interface BoardState {
  folder: string;
  cards: Card[];
  problem?: string;
}

export interface StoreItem {
  kind: "flow" | "helper" | "note";
  /** From the workspace's folder, with forward slashes. */
  path: string;
}

export interface Workspace {
  folder: string;
  boards: BoardState[];
  store: StoreItem[];
}

export type ServerMessage =
  | { type: "sessions"; sessions: SessionState[] }
  | { type: "watched"; session: string; message: WatchMessage }
  | { type: "workspace"; workspace: Workspace }
  | { type: "reply"; id: number; value?: unknown; error?: string };

export type Input =
  | ({ kind: "pointer"; phase: "move" | "down" | "up"; button: number; clicks: number; modifiers: string[] } & Point)
  | ({ kind: "wheel"; deltaX: number; deltaY: number } & Point)
  | { kind: "key"; key: string; modifiers: string[] }
  | { kind: "text"; text: string }
  | { kind: "choose"; index: number }
  | { kind: "dialog"; accept: boolean; text?: string }
  | { kind: "go"; to: "back" | "forward" | "reload" | { url: string } };

/** The browser draws a `select`'s list outside the page, so the window draws its own. */
export interface SelectList {
  box: Box;
  options: { text: string; selected: boolean; disabled: boolean }[];
}

/** What lies at a point of the page. */
export interface Picked {
  id?: string;
  text: string;
  box?: Box;
}

/** What the person does to a session. */
export type Act =
  | { type: "takeOver" }
  | { type: "handBack" }
  | { type: "input"; tab: string; input: Input }
  | { type: "pick"; tab: string; point: Point }
  | { type: "comment"; text: string; about?: { tab: string; id?: string; text: string; point: Point } }
  | { type: "answer"; question: string; approved: boolean; text?: string }
  | { type: "outline" }
  | { type: "stop" };

export type BoardEdit =
  | { type: "add"; text: string }
  | { type: "move"; id: string; column: Column; before?: string }
  | { type: "rename"; id: string; text: string }
  | { type: "remove"; id: string };

/** Each is sent with an `id`, and gets a `reply`. */
export type PageRequest =
  | { type: "watch"; target?: { session: string; tab: string } }
  | { type: "act"; session: string; act: Act }
  | { type: "watchWorkspace"; on: boolean }
  | { type: "editBoard"; folder: string; edit: BoardEdit }
  | { type: "readStore"; path: string };
