export type TransformErrorCode =
  "usage" | "bad_input" | "too_large" | "no_file" | "unsupported" | "timeout" | "internal";

/** The message names the cause, and the hint a way out. */
export class TransformError extends Error {
  override readonly name = "TransformError";
  readonly code: TransformErrorCode;
  readonly hint: string;

  constructor(code: TransformErrorCode, message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}
