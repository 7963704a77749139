import { HINTS } from "./hints.ts";

/** Every error code, with its exit status. */
export const EXIT_STATUS = {
  usage: 2,
  no_session: 3,
  browser_gone: 3,
  no_browser: 3,
  version_mismatch: 3,
  not_found: 1,
  ambiguous: 1,
  stale: 1,
  covered: 1,
  not_actionable: 1,
  not_kept: 1,
  dialog_open: 1,
  timeout: 1,
  script_error: 1,
  navigation_failed: 1,
  no_file: 1,
  bad_input: 1,
  too_large: 1,
  blocked: 1,
  http_error: 1,
  unsupported: 1,
  diverged: 1,
  paused: 1,
  internal: 1,
} as const;

export type ErrorCode = keyof typeof EXIT_STATUS;

export interface ErrorReport {
  status: "error";
  code: ErrorCode;
  message: string;
  hint: string;
  [detail: string]: unknown;
}

export class ItbError extends Error {
  override readonly name = "ItbError";
  readonly code: ErrorCode;
  /** A way out. */
  readonly hint: string;
  /** Further keys of the report, such as `acted`. */
  readonly details: Record<string, unknown>;

  constructor(code: ErrorCode, message: string, hint: string, details: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.details = details;
  }
}

/** Any package's error as ours. What has none of our codes is a bug. */
export function asItbError(thrown: unknown, more: Record<string, unknown> = {}): ItbError {
  const {
    code,
    message = String(thrown),
    hint,
    details,
    syscall,
    cause,
    reason = "",
  } = Object(thrown) as Partial<ItbError & NodeJS.ErrnoException & { reason: string }>;
  if (code && Object.hasOwn(EXIT_STATUS, code)) {
    const error = new ItbError(code, message, HINTS.get(reason) ?? hint ?? "", { ...details, ...more });
    return code === "internal" ? Object.assign(error, { cause: cause ?? thrown }) : error;
  }
  if (syscall && /^E(NOENT|ACCES|PERM|ISDIR|NOTDIR|NOSPC|DQUOT|ROFS|NAMETOOLONG|EXIST|LOOP)$/.test(String(code))) {
    return new ItbError("no_file", message, "Check the path, its permissions and the free disk space.", more);
  }
  // The cause has the stack, for the log.
  return Object.assign(new ItbError("internal", message, "This is a bug in ITB; please report it.", more), {
    cause: thrown,
  });
}

export function errorReport(thrown: unknown): ErrorReport {
  const { code, message, hint, details } = asItbError(thrown);
  return { status: "error", code, message, hint, ...details };
}

export function errorFrom({ status: _, code, message, hint, ...details }: ErrorReport): ItbError {
  return new ItbError(code, message, hint, details);
}
