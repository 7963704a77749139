export type FetchErrorCode =
  "usage" | "blocked" | "too_large" | "timeout" | "bad_input" | "http_error" | "not_found" | "navigation_failed";

/** Every failure of this package: `message` names the cause, and `hint` a way out. */
export class FetchError extends Error {
  override readonly name = "FetchError";
  readonly code: FetchErrorCode;
  readonly hint: string;

  constructor(code: FetchErrorCode, message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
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
