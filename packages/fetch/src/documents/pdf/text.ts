import { isRightToLeft, UNSPACED } from "./characters.ts";
import { least, median } from "./geometry.ts";
import { type Line, wordsOf } from "./lines.ts";
import { struckAsText } from "./struck.ts";

export const BULLET = /^(?:[•◦▪‣●○■➢❖]\s*|[–*\ufffd-] )/;
/** The dots that lead from an entry to its page number or its amount. */
export const LEADER = /(?: ?[.·]){5,} ?/;
const ITEM_LABEL = /^(?:[•◦▪‣●○■➢❖–*\ufffd-]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,5})[.)]|\[\w{1,8}\])$/;
const MAX_INDENT = 200;

/** Whether the line starts with a bullet or a number that stands apart. */
export function isListItem({ phrases }: Line): boolean {
  return phrases.length > 1 && ITEM_LABEL.test(phrases[0]?.text ?? "") && /\p{L}/u.test(phrases[1]?.text ?? "");
}

export function lineText({ phrases }: Line): string {
  const texts = phrases.map((phrase) => phrase.text);
  return (isRightToLeft(texts.join("")) ? texts.reverse() : texts).join(" ");
}

/** A hyphen at a line's end belongs to the word if both halves are words that the document uses elsewhere. */
function rejoin(start: string, end: string, vocabulary: ReadonlySet<string>): string {
  const knows = (word: string): boolean => vocabulary.has(word.toLowerCase());
  const isCompound = !knows(start + end) && (/^\p{Lu}/u.test(end) || (knows(start) && knows(end)));
  return isCompound ? `${start}-${end}` : start + end;
}

const UNSPACED_BREAK = new RegExp(`(?<=${UNSPACED.source})\n(?=${UNSPACED.source})`, "g");

export function joinLines(texts: readonly string[], vocabulary: ReadonlySet<string>): string {
  if (texts.length < 2) return texts[0] ?? "";
  return texts
    .join("\n")
    .replace(/(?<!\p{L})(\p{L}+)[-‐]\n(\p{L}+)/gu, (_, start, end) => rejoin(start, end, vocabulary))
    .replace(/(?<=[\p{L}\d]-)\n(?=[\p{L}\d])/gu, "")
    .replace(UNSPACED_BREAK, "")
    .replaceAll("\n", " ");
}

export const isCode = (line: Line): boolean => wordsOf([line]).every((word) => word.pen.isMonospaced);

/** The width of one character: the usual one, or less where a phrase would else run into the next. */
function characterWidth(lines: readonly Line[]): number {
  const words = wordsOf(lines).filter(({ text, left, right }) => text && right > left);
  const usual = median(words.map(({ text, left, right }) => (right - left) / text.length)) || 5;
  if (lines.every(isCode)) return usual;
  const rooms = lines.flatMap(({ phrases }) =>
    phrases.map(
      ({ left, text }, at) => ((phrases[at + 1]?.left ?? Number.POSITIVE_INFINITY) - left) / (text.length + 2),
    ),
  );
  return Math.min(
    usual,
    Math.max(
      0.6 * usual,
      least(rooms, (room) => room),
    ),
  );
}

/** The lines with spaces that put each phrase where it stands. */
export function alignedText(lines: readonly Line[]): string {
  const margin = least(lines, (line) => line.left);
  const unit = characterWidth(lines);
  const columnOf = (x: number): number => Math.min(Math.round((x - margin) / unit), MAX_INDENT);
  const lineOf = (line: Line): string =>
    line.phrases.reduce((before, { left, right, text }) => {
      // Figures are mostly set to the right.
      const column = /^[^\p{L}]*\d$/u.test(text) && !isCode(line) ? columnOf(right) - text.length : columnOf(left);
      return (before && `${before}  `).padEnd(column) + text;
    }, "");
  return struckAsText(lines.map(lineOf).join("\n"));
}
