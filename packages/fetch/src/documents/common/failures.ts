import { FetchError } from "../../errors.ts";

export function unreadable(reason: string): FetchError {
  const hint = "Fetch it again with --no-cache, or ask its owner for a whole copy.";
  return new FetchError("bad_input", `The document is damaged: ${reason}.`, hint);
}

export function encrypted(): FetchError {
  return new FetchError("bad_input", "The document is encrypted.", "Ask its owner for a copy without a password.");
}
