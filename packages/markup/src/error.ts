/** Input that cannot be read as a page. Each published package passes it on as an error of its own class. */
export class MarkupError extends Error {
  override readonly name = "MarkupError";
  readonly code: "bad_input" | "too_large";
  readonly hint: string;

  constructor(code: MarkupError["code"], message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}
