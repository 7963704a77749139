export type FetchErrorCode =
  | "usage"
  | "blocked"
  | "too_large"
  | "timeout"
  | "bad_input"
  | "http_error"
  | "not_found"
  | "navigation_failed"
  | "no_file";

/** Which rule or limit a failure comes from, for a caller that words hints of its own. */
export type FetchErrorReason =
  | "private_address"
  | "blocked_domain"
  | "domain_not_allowed"
  | "not_http"
  | "certificate"
  | "max_bytes"
  | "timeout"
  | "too_many_elements"
  | "needs_browser"
  | "needs_login"
  | "refused_client"
  | "no_match"
  | "no_markup"
  | "unknown_format";

/** Every failure of this package: `message` names the cause, and `hint` a way out. */
export class FetchError extends Error {
  override readonly name = "FetchError";
  readonly code: FetchErrorCode;
  readonly hint: string;
  readonly reason: FetchErrorReason | undefined;

  constructor(code: FetchErrorCode, message: string, hint: string, reason?: FetchErrorReason) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.reason = reason;
  }
}

/** A library's own words for what went wrong, fit to go inside a sentence. */
export function reasonOf(error: unknown): string {
  const { message, code } = Object(error) as { message?: string; code?: string };
  return String(message || code || error)
    .replace(/\s+/g, " ")
    .slice(0, 200)
    .replace(/[. ]+$/, "");
}
