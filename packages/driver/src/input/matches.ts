import { DriverError } from "../common/error.ts";
import { nearWords, parentsOf } from "./blocks.ts";

const MOST_LISTED = 20;
const CONTEXT = 40;
const MOST_PARENTS = 2;

function placeOf(text: string, start: number, end: number): { line: number; context: string; offsets: number[] } {
  const lines = text.slice(0, start).split("\n");
  const before = lines.at(-1)?.slice(-CONTEXT);
  const [rest] = text.slice(start, Math.min(end, start + CONTEXT) + CONTEXT).split("\n");
  const above = parentsOf(lines, lines.length - 1).slice(0, MOST_PARENTS);
  const parents = above.toReversed().map((line) => lines[line]?.trim().slice(0, CONTEXT));
  const context = [...parents, `${before}${rest}`.trim()].join(" > ");
  return { line: lines.length, context, offsets: [start, end] };
}

/** Where a text has these words, with no two places overlapping. There is at least one, and unless `all`, only one. */
export function offsetsOf(text: string, words: string, { all, near }: { all?: boolean; near?: string }): number[] {
  if (words === "") throw new DriverError("usage", "The text to look for is empty.", "Give some.");
  let offsets: number[] = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.length)) offsets.push(at);
  const quoted = JSON.stringify(words.slice(0, 200));
  if (offsets.length === 0) {
    const fold = (part: string): string => part.toLowerCase().replace(/\s+/g, " ").trim();
    const hint = fold(text).includes(fold(words))
      ? "It has these words in another letter case or spacing. Give them exactly."
      : "Read the field, and give its words exactly.";
    throw new DriverError("not_found", `The text has no ${quoted}.`, hint);
  }
  if (near !== undefined) offsets = nearWords(text, offsets, near);
  if (offsets.length === 0) {
    const message = `The text has no ${quoted} near ${JSON.stringify(near)}.`;
    throw new DriverError("not_found", message, "Give words of its line, or of a line that it is indented under.");
  }
  if (offsets.length === 1 || all) return offsets;
  const candidates = offsets.slice(0, MOST_LISTED).map((offset) => placeOf(text, offset, offset + words.length));
  const message = `The text has ${quoted} ${offsets.length} times.`;
  throw new DriverError("ambiguous", message, "Give more of the words around the one that is meant.", { candidates });
}
