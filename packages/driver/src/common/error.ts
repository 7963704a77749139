export type DriverErrorCode =
  | "usage"
  | "no_browser"
  | "browser_gone"
  | "stale"
  | "not_found"
  | "ambiguous"
  | "not_actionable"
  | "not_kept"
  | "dialog_open"
  | "timeout"
  | "script_error"
  | "navigation_failed"
  | "blocked"
  | "unsupported"
  | "internal";

export class DriverError extends Error {
  override readonly name = "DriverError";
  readonly code: DriverErrorCode;
  /** A way out. */
  readonly hint: string;
  readonly details: Record<string, unknown>;

  constructor(code: DriverErrorCode, message: string, hint: string, details: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.details = details;
  }
}

/** The browser refused a command. `kind` is the protocol's error, such as "no such frame". */
export class ProtocolError extends Error {
  override readonly name = "ProtocolError";
  readonly kind: string;

  constructor(kind: string, message: string) {
    super(message);
    this.kind = kind;
  }
}

const DOCUMENT_LOST =
  /navigated or closed|context was destroyed|cannot find context|destroyed|discarded|no longer exists|connection has been closed|session with given id|realm .*not found|dead object|inactive|unloaded/i;

/** Whether a command failed only because its document went away meanwhile. */
export function lostItsDocument(error: unknown): boolean {
  return error instanceof ProtocolError && (error.kind === "no such frame" || DOCUMENT_LOST.test(error.message));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
