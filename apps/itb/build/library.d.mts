/// <reference lib="esnext.disposable" preserve="true" />

/** What `--format json` gives. Attributes have the names that they have in the XML. */
export interface SnapshotNode {
  tag: string;
  attributes: Record<string, string | number | boolean>;
  box?: { x: number; y: number; width: number; height: number };
  children: (SnapshotNode | string)[];
}

/** The snapshot that these options ask for: a tree with `format: "json"`, else text. */
type SnapshotFor<Options> = "format" extends keyof Options
  ? Options["format"] extends infer Format
    ? Format extends "json"
      ? SnapshotNode
      : string
    : never
  : string;

type SnapshotAfter<Options> = Options extends { snapshot: true } | { diff: true }
  ? { snapshot: SnapshotFor<Options> }
  : { snapshot?: SnapshotFor<Options> };

/** Refuses a misspelt option, which a generic parameter would let pass. */
type Only<Options, Known> = Options & { [Key in Exclude<keyof Options, keyof Known>]: never };

/** The report of a command: the object that `--json` prints. */
export type Report<Command extends keyof Reports> = { status: "success" } & Reports[Command] &
  ("wait_for" extends keyof AllOptions[Command] ? { said?: SaidEvent[] } : unknown);

/** Every failure. The further keys of the command line's error, such as `acted`, are on it too. */
export declare class ItbError extends Error {
  private constructor();
  readonly code: ErrorCode;
  /** A way out. */
  readonly hint: string;
  /** Input had already reached the page, so doing it again may do it twice. */
  readonly acted?: boolean;
  readonly [key: string]: unknown;
}

/** A browser session, with one method for each command. Its calls run in turn. */
export interface Session extends Commands, AsyncDisposable {
  /** What the command line and `connect` call it by. */
  readonly id: string;
  /** The process that holds its browser. */
  readonly pid: number;
  /** Ends the session. Leaving an `await using` block does too, unless it is detached or was only connected to. */
  stop(): Promise<{ status: "success"; stopped: string[] }>;
}

export interface StartOptions extends Omit<Options<"start">, "url"> {
  /** The session outlives the program. */
  detached?: boolean;
}

/** Opens a session on a URL, a host or a file. It ends with the program, unless it is `detached`. */
export declare function start<const Given extends StartOptions = Record<never, never>>(
  url?: string | URL,
  options?: Only<Given, StartOptions>,
): Promise<Session & { readonly report: Partial<Report<"navigate">> & SnapshotAfter<Given> }>;

/** Joins a live session by its name, its id or a prefix of that. */
export declare function connect(session: string): Promise<Session>;

/** The values of a flow's variables, by name. */
type FlowValues = Record<string, string>;

/** Saves a session's actions as a flow. Each value of `var` becomes `{{NAME}}`. */
export declare function saveFlow(
  session: Session | string,
  options: { output: string; from?: number; to?: number; var?: FlowValues },
): Promise<{ status: "success"; path: string; steps: number; variables?: string[]; secrets?: string[]; note?: string }>;

/** Writes a flow as a test for another tool. */
export declare function exportFlow(
  file: string,
  options: { to: "playwright" | "webdriverio"; output: string; var?: FlowValues },
): Promise<{ status: "success"; path: string; steps: number }>;

/** Runs a flow. Where the page is not as the flow expects, it throws `diverged`, and leaves the session open. */
export declare function replay(
  file: string,
  options?: Omit<Options<"replay">, "file" | "session" | "var"> & { session?: Session | string; var?: FlowValues },
): Promise<{
  status: "success";
  /** The report of each step; with `each`, that of each row. */
  results: ({ status: "success" | "error" } & Record<string, unknown>)[];
  healed?: { step: number; was: string; now: string; changed: string[] }[];
  /** With `each`, how many rows failed. */
  failed?: number;
}>;

/** The options of a command: its long options, in snake_case. */
export type Options<Command extends keyof AllOptions> = AllOptions[Command];

/** A step of `session.do`. */
export type Step = string | CommandStep | { first_of: readonly (string | CommandStep)[]; timeout?: number };
type CommandStep = { [Command in keyof Reports]: { command: Command } & AllOptions[Command] }[keyof Reports];
