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

/** Tells apart the failures of one code that have another way out. A message's wording may change; this does not. */
export type DriverErrorReason =
  | "more_time"
  | "dialog_open"
  | "cancelled"
  | "download_timeout"
  | "bad_certificate"
  | "not_installed"
  | "start_failed"
  | "no_display"
  | "no_sandbox"
  | "too_old"
  | "confined"
  | "debugging_off"
  | "needs_chromium"
  | "no_focus"
  | "disabled"
  | "read_only"
  | "takes_no_text"
  | "no_chooser"
  | "unheard"
  | "endless_dialogs"
  | "value_changed";

export class DriverError extends Error {
  override readonly name = "DriverError";
  readonly code: DriverErrorCode;
  readonly reason: DriverErrorReason | undefined;
  /** A way out. */
  readonly hint: string;
  readonly details: Record<string, unknown>;

  /** A `reason` among the details becomes the error's own, so page code can declare one too. */
  constructor(code: DriverErrorCode, message: string, hint: string, details: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    this.hint = hint;
    const { reason, ...rest } = details;
    this.reason = reason as DriverErrorReason | undefined;
    this.details = rest;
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
