// Cutting a text to the words that show.
import type { Rect } from "../layout/index.ts";

export type Showing = "all" | "some" | "none";
/** A longer stretch without white space, as in Chinese or a URL, is cut between characters. */
const LONGEST_WORD = 24;

export interface Piece {
  start: number;
  end: number;
  rects: Rect[];
}

/** Halves the text until each stretch shows wholly or not at all, so a long text costs few measurements. */
export function shownPieces(
  text: string,
  measure: (start: number, end: number) => Rect[],
  showing: (line: Rect) => Showing,
): Piece[] {
  const pieces: Piece[] = [];
  const judge = (from: number, to: number): void => {
    let [start, end] = [from, to];
    while (start < end && isSpace(text, start)) start++;
    while (start < end && isSpace(text, end - 1)) end--;
    if (start === end) return;
    const lines = measure(start, end).filter((line) => line.right > line.left);
    const states = lines.map(showing);
    const rects = lines.filter((_, index) => states[index] !== "none");
    if (rects.length === 0) return;
    const middle = states.every((state) => state === "all")
      ? undefined
      : splitPoint(text, start, end, rects.length < lines.length);
    if (middle === undefined) pieces.push({ start, end, rects });
    else {
      judge(start, middle);
      judge(middle, end);
    }
  };
  judge(0, text.length);
  return pieces;
}

const isSpace = (text: string, index: number): boolean => /\s/.test(text[index] ?? "");

/** `broken`: it lies on several lines, as after a hyphen, and not all of them show. */
function splitPoint(text: string, start: number, end: number, broken: boolean): number | undefined {
  const middle = (start + end) >> 1;
  for (let distance = 0; distance <= Math.min(LONGEST_WORD, middle - start); distance++) {
    if (middle - distance > start && isSpace(text, middle - distance)) return middle - distance;
    if (middle + distance < end && isSpace(text, middle + distance)) return middle + distance;
  }
  const spaceless = /[\u0E00-\u0EFF\u2E80-\u9FFF]/.test(text[middle] ?? "");
  if (end - start <= (spaceless || broken ? 1 : LONGEST_WORD * 2)) return undefined;
  const split = /[\uDC00-\uDFFF]/.test(text[middle] ?? "") ? middle + 1 : middle;
  return split < end ? split : undefined;
}

/**
 * The text with only these pieces, and of the rest only the white space that keeps words and lines apart. A piece gets
 * an ellipsis where its line goes on unseen, or where the page draws one.
 */
export function keepOnly(
  text: string,
  pieces: Piece[],
  elided: boolean,
  goesOn: (offset: number, line: Rect | undefined) => boolean,
): string {
  let kept = "";
  let before: Piece | undefined;
  for (const piece of [...pieces, undefined]) {
    const at = before?.end ?? 0;
    const gap = text.slice(at, piece?.start);
    const [first, last] = [gap.search(/\S/), gap.trimEnd().length - 1];
    if (first < 0) kept += gap;
    else {
      const ends = !!before && (elided || goesOn(at + first, before.rects.at(-1)));
      const begins = !!piece && (!ends || gap.includes("\n")) && goesOn(at + last, piece.rects[0]);
      kept += (ends ? "…" : "") + spaceOf(gap) + (begins ? "…" : "");
    }
    if (piece) kept += text.slice(piece.start, piece.end);
    before = piece;
  }
  return kept;
}

/** The line breaks of a text, and the indentation that it ends in; else a space if it has any. */
export function spaceOf(text: string): string {
  const lastBreak = text.lastIndexOf("\n");
  if (lastBreak < 0) return /\s/.test(text) ? " " : "";
  const lastLine = text.slice(lastBreak + 1);
  return text.replace(/[^\n]+/g, "") + (/\S/.test(lastLine) ? "" : lastLine);
}
