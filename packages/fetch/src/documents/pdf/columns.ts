import { isRightToLeft } from "./characters.ts";
import { least, median, most, share } from "./geometry.ts";
import { type Line, linesOf, type Surroundings, wordsOf } from "./lines.ts";
import type { Word } from "./words.ts";

/** Distances, in font sizes. */
const [MIN_GUTTER, MAX_PAUSE] = [0.7, 4.5];
const MAX_GUTTERS_TRIED = 8;
const MAX_DEPTH = 8;
/** In lines. */
const MIN_LONG_COLUMN = 12;
const MIN_PROSE_WIDTH = 9;

interface Gutter {
  left: number;
  right: number;
}

/** The upright strips that most often lie beside the start or the end of a line. */
function likelyGutters(lines: readonly Line[], size: number): Gutter[] {
  const [left, right] = [least(lines, (line) => line.left), most(lines, (line) => line.right)];
  const counts = new Map<number, number>();
  for (const phrase of lines.flatMap((line) => line.phrases)) {
    for (const start of [phrase.left - 1 - MIN_GUTTER * size, phrase.right + 1].map(Math.round)) {
      if (start > left + 4 * size && start < right - 4 * size) counts.set(start, (counts.get(start) ?? 0) + 1);
    }
  }
  return [...counts]
    .filter(([, count]) => count >= 2)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_GUTTERS_TRIED)
    .map(([start]) => ({ left: start, right: start + MIN_GUTTER * size }));
}

/** The stretches of lines that leave a strip free, as `[from, to)`. */
function stretchesBeside(lines: readonly Line[], gutter: Gutter, size: number): [number, number][] {
  const stretches: [number, number][] = [];
  for (const [index, line] of lines.entries()) {
    const isIn = ({ left, right }: Gutter): boolean => left < gutter.right && right > gutter.left;
    if (
      line.phrases.some(
        (phrase) =>
          isIn(phrase) &&
          (phrase.words.some(isIn) || (line.phrases.length === 1 && phrase.right - phrase.left < 30 * size)),
      )
    )
      continue;
    const last = stretches.at(-1);
    const pause = line.baseline - (lines[index - 1]?.baseline ?? 0);
    if (last?.[1] === index && pause < MAX_PAUSE * size) last[1]++;
    else stretches.push([index, index + 1]);
  }
  return stretches.filter(([from, to]) => to - from >= 3);
}

const widthOf = (lines: readonly Line[]): number =>
  most(lines, (line) => line.right) - least(lines, (line) => line.left);
const textOf = (line: Line): string => line.phrases.map((phrase) => phrase.text).join(" ");
const isWordy = (lines: readonly Line[]): boolean => share(lines, (line) => /\p{L}{2}/u.test(textOf(line))) > 0.6;

/** Running text fills its lines, and goes on from one to the next in the middle of a sentence. */
function isProse(lines: readonly Line[]): boolean {
  const firsts = lines.flatMap((line) => line.phrases.slice(0, 1));
  const width = firsts.map(({ left, right }) => right - left).sort((a, b) => b - a)[Math.floor(firsts.length / 8)] ?? 0;
  const full = firsts.filter(({ left, right }) => right - left > 0.8 * width);
  const goesOn = share(firsts, ({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text));
  const isWide = width > MIN_PROSE_WIDTH * (lines[0]?.size ?? 0);
  return full.length >= 3 && full.length >= 0.5 * firsts.length && isWide && goesOn >= 0.35 && isWordy(lines);
}

/** How often the drawing goes from one side to the other. Columns are drawn one after another or line by line, and a table cell by cell. */
function crossings(words: readonly Word[], gutter: Gutter): number {
  const sides = words.toSorted((a, b) => a.order - b.order).map((word) => word.left < gutter.left);
  return sides.filter((side, index) => index > 0 && side !== sides[index - 1]).length;
}

/** The two sides of a strip, if they are columns to be read one after the other, and no columns of a table. */
function sidesOf(
  lines: readonly Line[],
  gutter: Gutter,
  surroundings: Surroundings,
  mayBeRow: boolean,
): [Line[], Line[]] | undefined {
  const words = wordsOf(lines);
  const [leftWords, rightWords] = [
    words.filter((word) => word.left < gutter.left),
    words.filter((word) => word.left >= gutter.left),
  ];
  if (!leftWords.length || !rightWords.length) return undefined;
  const [top, bottom] = [lines[1]?.baseline ?? 0, lines.at(-2)?.baseline ?? 0];
  const across = surroundings.levelRules.filter(
    (rule) =>
      rule.top > top &&
      rule.top < bottom &&
      rule.left <= gutter.right &&
      rule.right >= gutter.left &&
      (rule.left < gutter.left || rule.right > gutter.right),
  );
  const crossed = crossings(words, gutter);
  const isDrawnApart = crossed <= (lines.length < MIN_LONG_COLUMN ? 1 : 4);
  if (!isDrawnApart && (across.length > 0 || lines.length < 5 || crossed < lines.length)) return undefined;
  const [left, right] = [linesOf(leftWords, surroundings), linesOf(rightWords, surroundings)];
  const [fewer, more] = left.length < right.length ? [left, right] : [right, left];
  const isLevel = share(fewer, (line) => more.some((other) => Math.abs(other.baseline - line.baseline) < 0.5)) > 0.8;
  const balance = Math.min(widthOf(left), widthOf(right)) / Math.max(widthOf(left), widthOf(right));
  const isPair = isWordy(left) && isWordy(right) && share(left, (line) => textOf(line).endsWith(":")) < 0.3;
  // The cells of one row, each centred in its height, are three lines too.
  const isBlock =
    fewer.length > 2 && (fewer.at(-1)?.baseline ?? 0) - (fewer[0]?.baseline ?? 0) > 1.8 * (fewer[0]?.size ?? 0);
  const areColumns = isDrawnApart
    ? (!isLevel && (isPair || more.length > 5) && (isProse(more) || (isBlock && across.length < 2))) ||
      (isPair && balance > 0.4 && (isProse(left) || isProse(right))) ||
      (isPair && balance > 0.6 && more.length >= 20 && across.length < 3)
    : isProse(left) && isProse(right) && balance > 0.4 && (!isLevel || !startTogether(left, right));
  if (!areColumns || (mayBeRow && isLevel)) return undefined;
  return isRightToLeft(more.map(textOf).join("")) ? [right, left] : [left, right];
}

/** The cells of a row start on one line, after the same pause. Paragraphs of two columns do so only by chance. */
function startTogether(left: readonly Line[], right: readonly Line[]): boolean {
  const startsOf = (lines: readonly Line[]): number[] => {
    const drops = lines.map((line, index) => line.baseline - (lines[index - 1]?.baseline ?? line.baseline));
    return lines
      .filter((_, index) => (drops[index] ?? 0) > median(drops) * 1.15)
      .map((line) => Math.round(line.baseline));
  };
  const [starts, others] = [startsOf(left), new Set(startsOf(right))];
  return starts.length >= 2 && share(starts, (start) => others.has(start)) > 0.8;
}

/** Where the drawing leaves the right side for good: what it goes on with lies below, and is aligned otherwise. */
function lengthBeforeOtherLayout(lines: readonly Line[], gutter: Gutter): number | undefined {
  const isRight = (word: Word): boolean => word.left >= gutter.left;
  const words = wordsOf(lines).sort((a, b) => a.order - b.order);
  const back = words.find((word, at) => !isRight(word) && isRight(words[at - 1] ?? word));
  const length = back ? lines.findIndex((line) => wordsOf([line]).some((word) => word.order >= back.order)) : 0;
  const [above, rest] = [wordsOf(lines.slice(0, length)), wordsOf(lines.slice(length))];
  const edge = least(above.filter(isRight), (word) => word.left);
  const isOnEdge = (word: Word): boolean => Math.abs(word.left - edge) < 1;
  const isDone = most(above, (word) => word.order) < least(rest, (word) => word.order);
  return isDone && above.filter(isOnEdge).length >= 3 && !rest.some(isOnEdge) ? length : undefined;
}

/** Short lines under the columns, such as the next heading, leave the strip free too. They are drawn after both. */
function lengthOfColumns(lines: readonly Line[], gutter: Gutter): number {
  const words = wordsOf(lines);
  const last = most(words, (word) => (word.left >= gutter.left ? word.order : -1));
  const start = least(words, (word) => (word.left >= gutter.left ? word.order : Number.POSITIVE_INFINITY));
  if (!words.some((word) => word.order < start)) return lines.length;
  return 1 + lines.findLastIndex((line) => wordsOf([line]).some((word) => word.order <= last));
}

/** Splits a page's lines into the regions that are read one after another: what spans the page, and each column. */
export function regionsOf(lines: Line[], surroundings: Surroundings, depth = 0): Line[][] {
  if (lines.length < 3 || depth > MAX_DEPTH) return lines.length ? [lines] : [];
  const size = median(lines.map((line) => line.size));
  const stretches = likelyGutters(lines, size)
    .flatMap((gutter) => stretchesBeside(lines, gutter, size).map(([from, to]) => ({ gutter, from, to })))
    .sort((a, b) => b.to - b.from - (a.to - a.from));
  for (const [index, { gutter, from, to: end }] of stretches.slice(0, 3 * MAX_GUTTERS_TRIED).entries()) {
    // One row of a table can look like columns where the whole table did not.
    const isPartOf = (longer: (typeof stretches)[number]): boolean =>
      longer.from <= from &&
      longer.to >= end &&
      wordsOf(lines.slice(from, end)).every(({ left }) => left < gutter.left === left < longer.gutter.left);
    const mayBeRow = end - from < MIN_LONG_COLUMN && stretches.slice(0, index).some(isPartOf);
    const stretch = lines.slice(from, end);
    const to = from + (lengthBeforeOtherLayout(stretch, gutter) ?? lengthOfColumns(stretch, gutter));
    const sides = sidesOf(lines.slice(from, to), gutter, surroundings, mayBeRow);
    if (sides)
      return [lines.slice(0, from), ...sides, lines.slice(to)].flatMap((part) =>
        regionsOf(part, surroundings, depth + 1),
      );
  }
  return [lines];
}
