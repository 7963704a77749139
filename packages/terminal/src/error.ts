export type TerminalErrorCode = "usage" | "no_file" | "unsupported" | "ended";

/** Every failure of this package: `message` names the cause, and `hint` a way out. */
export class TerminalError extends Error {
  override readonly name = "TerminalError";
  readonly code: TerminalErrorCode;
  readonly hint: string;

  constructor(code: TerminalErrorCode, message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}
