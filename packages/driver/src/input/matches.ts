import { DriverError } from "../common/error.ts";

const MOST_LISTED = 10;
const CONTEXT = 40;

function placeOf(text: string, offset: number, length: number): { line: number; context: string } {
  const before = text.slice(Math.max(0, offset - CONTEXT), offset).replace(/^.*\n/s, "");
  const after = text.slice(offset + length, offset + length + CONTEXT).replace(/\n.*$/s, "");
  const line = text.slice(0, offset).split("\n").length;
  return { line, context: (before + text.slice(offset, offset + Math.min(length, CONTEXT)) + after).trim() };
}

/** Where a text has these words, with no two places overlapping. There is at least one, and unless `all`, only one. */
export function offsetsOf(text: string, words: string, all: boolean): number[] {
  if (words === "") throw new DriverError("usage", "The text to look for is empty.", "Give some.");
  const offsets: number[] = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.length)) offsets.push(at);
  const quoted = JSON.stringify(words.slice(0, 200));
  if (offsets.length === 0) {
    const fold = (part: string): string => part.toLowerCase().replace(/\s+/g, " ").trim();
    const hint = fold(text).includes(fold(words))
      ? "It has these words in another letter case or spacing. Give them exactly."
      : "Read the field, and give its words exactly.";
    throw new DriverError("not_found", `The text has no ${quoted}.`, hint);
  }
  if (offsets.length === 1 || all) return offsets;
  const candidates = offsets.slice(0, MOST_LISTED).map((offset) => placeOf(text, offset, words.length));
  const message = `The text has ${quoted} ${offsets.length} times.`;
  throw new DriverError("ambiguous", message, "Give more of the words around the one that is meant.", { candidates });
}
