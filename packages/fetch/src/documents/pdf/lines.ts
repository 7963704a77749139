import { inReadingOrder, RIGHT_TO_LEFT, UNSPACED } from "./characters.ts";
import { type Bands, type Box, least, most } from "./geometry.ts";
import { WORD_GAP, type Word } from "./words.ts";

/** Words that stand close together on a line: a line of prose, or what a table's cell has on it. */
export interface Phrase {
  words: Word[];
  text: string;
  left: number;
  right: number;
}

export interface Line {
  /** From left to right. */
  phrases: Phrase[];
  left: number;
  right: number;
  baseline: number;
  size: number;
}

/** What the whole page tells about its lines. */
export interface Surroundings {
  uprightRules: Bands<Box>;
  /** From top to bottom. */
  levelRules: Box[];
  /** TeX draws no spaces. Where they are drawn, a gap without one is a gap between cells. */
  drawsSpaces: boolean;
}

/** Distances, in font sizes. */
const [CELL_GAP, UNSPACED_CELL_GAP, MAX_STRETCHED_SPACE, SCRIPT_SHIFT] = [0.95, 0.2, 2.2, 0.12];
/** Raised text that reads the same on the line. */
const NEEDS_NO_MARK = /^(st|nd|rd|th|er?|re|ème|[®™*∗†‡°′'’º ª,]+|TM)$/;

function joins(word: Word, line: Word[], main: Word): boolean {
  const drop = Math.abs(word.baseline - main.baseline);
  const [small, large] = [Math.min(word.pen.size, main.pen.size), Math.max(word.pen.size, main.pen.size)];
  if (drop < 0.1 * small) return true;
  if (drop > Math.min((small < large * 0.9 ? 0.58 : 0.45) * large, 0.95 * small)) return false;
  const isUnder = (other: Word): boolean =>
    Math.min(other.right, word.right) - Math.max(other.left, word.left) > small / 2 &&
    word.baseline - other.baseline > 0.9 * Math.max(word.pen.size, other.pen.size);
  return !line.slice(-200).some(isUnder);
}

function isShifted(word: Word, neighbour: Word | undefined, direction: 1 | -1): boolean {
  if (!neighbour || word.kind || neighbour.kind || word.pen.size > neighbour.pen.size * 1.02) return false;
  return (word.baseline - neighbour.baseline) * direction > SCRIPT_SHIFT * neighbour.pen.size;
}

function needsSpace(before: Word, word: Word, drawsSpaces: boolean): boolean {
  const gap = (word.left - before.right) / Math.max(word.pen.size, before.pen.size);
  if ((word.isSpaced && gap > 0.03) || word.kind || before.kind) return true;
  if (UNSPACED.test(before.text.at(-1) ?? "") && UNSPACED.test(word.text[0] ?? "")) return gap > 0.5;
  if (drawsSpaces && isTracked(before, word) && gap < 0.5) return false;
  return gap > WORD_GAP || gap < -0.6;
}

const isTracked = (before: Word, word: Word): boolean =>
  Math.min(before.text.length, word.text.length) === 1 && /^\p{L}{2,4}$/u.test(before.text + word.text);

/** A raised or lowered run is marked, so that $250 with footnote 1 is not read as $2501. */
function textOfWords(words: readonly Word[], drawsSpaces: boolean): string {
  let text = "";
  let base: Word | undefined;
  let script = "";
  for (const [index, word] of words.entries()) {
    const before = words[index - 1];
    const next = words[index + 1];
    const opensNote = !base && next !== undefined && word.pen.size < next.pen.size * 0.9 && isShifted(word, next, -1);
    const now = opensNote || isShifted(word, base, -1) ? "^" : isShifted(word, base, 1) ? "_" : "";
    const endsScript = script && now !== script && /^[\d]/.test(word.text);
    if (before && (needsSpace(before, word, drawsSpaces) || endsScript || (script && !base))) text += " ";
    if (now === "^" && script !== now && !NEEDS_NO_MARK.test(word.text)) text += now;
    if (now === "_" && script !== now && /\d$/.test(text) && /^\d/.test(word.text)) text += now;
    text += word.text;
    script = now;
    if (!now) base = word;
  }
  return words.some((word) => word.kind) ? text : inReadingOrder(text);
}

/** Justified text can stretch its spaces wider than a table's gaps, but stretches them all alike. */
function stretchedSpace(words: readonly Word[], at: number): boolean {
  const gapAt = (index: number): number => (words[index]?.left ?? Number.NaN) - (words[index - 1]?.right ?? Number.NaN);
  const [gap, size] = [gapAt(at), words[at]?.pen.size ?? 0];
  if (gap > MAX_STRETCHED_SPACE * size || !/\p{L}/u.test(`${words[at - 1]?.text}${words[at]?.text}`)) return false;
  if (words[at]?.pen.isMonospaced && words[at - 1]?.pen.isMonospaced) return false;
  const alike = [-3, -2, -1, 1, 2, 3].filter((offset) => Math.abs(gapAt(at + offset) - gap) < 0.03 * size).length;
  const endsSentence =
    /[.:;?!]$/.test(words[at - 1]?.text ?? "") &&
    gap < 1.4 * size &&
    gapAt(at - 1) > 0.38 * size &&
    gapAt(at - 1) < gap;
  return (
    endsSentence ||
    (alike >= 1 && words[at]?.isSpaced === true) ||
    (alike >= 3 && /^\p{Ll}/u.test(words[at]?.text ?? ""))
  );
}

function startsPhrase(words: readonly Word[], at: number, { uprightRules, drawsSpaces }: Surroundings): boolean {
  const [before, word] = [words[at - 1], words[at]];
  if (!before || !word) return true;
  const size = Math.max(word.pen.size, before.pen.size);
  const gap = (word.left - before.right) / size;
  const y = word.baseline - 0.3 * word.pen.size;
  const isBetween = (rule: Box): boolean =>
    rule.left >= before.right - 1 && rule.right <= word.left + 1 && rule.top < y && rule.bottom > y;
  // The boxes of a form that take one character each are no cells.
  const isCombed = before.text.length === 1 && word.text.length === 1;
  if (gap > 0.1 && !isCombed && uprightRules.at(y).some(isBetween)) return true;
  if (gap > CELL_GAP) return !stretchedSpace(words, at);
  if (!drawsSpaces || word.isSpaced || gap < UNSPACED_CELL_GAP || isTracked(before, word)) return false;
  const isLevel =
    Math.abs(word.baseline - before.baseline) < 0.1 * size && Math.abs(word.pen.size / before.pen.size - 1) < 0.1;
  // Text that runs from the right is drawn in another order than its spaces.
  const mayLackSpace = UNSPACED.test(before.text + word.text) || words.some(({ text }) => RIGHT_TO_LEFT.test(text));
  return gap > 0.7 || (isLevel && word.order !== before.order && !mayLackSpace);
}

function lineOf(words: Word[], main: Word, surroundings: Surroundings): Line {
  words.sort((a, b) => a.left - b.left);
  const groups: Word[][] = [];
  for (const [at, word] of words.entries()) {
    if (startsPhrase(words, at, surroundings)) groups.push([word]);
    else groups.at(-1)?.push(word);
  }
  const phrases = groups.map((group) => phraseOf(group, surroundings.drawsSpaces));
  const [left, right] = [least(phrases, ({ left }) => left), most(phrases, ({ right }) => right)];
  return { phrases, left, right, baseline: main.baseline, size: usualSize(words) };
}

function phraseOf(words: Word[], drawsSpaces: boolean): Phrase {
  const [left, right] = [words[0]?.left ?? 0, most(words, (word) => word.right)];
  return { words, text: textOfWords(words, drawsSpaces), left, right };
}

/** The font size that most of the text has, to half a point. */
export function usualSize(words: readonly Word[]): number {
  const lengths = new Map<number, number>();
  for (const { pen, text } of words) {
    const size = Math.round(pen.size * 2) / 2;
    lengths.set(size, (lengths.get(size) ?? 0) + text.length);
  }
  return [...lengths].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

export function wordsOf(lines: readonly Line[]): Word[] {
  return lines.flatMap((line) => line.phrases.flatMap((phrase) => phrase.words));
}

/** From top to bottom, whatever the order in which the words were drawn. */
export function linesOf(words: readonly Word[], surroundings: Surroundings): Line[] {
  const groups: { words: Word[]; main: Word }[] = [];
  for (const word of words.toSorted((a, b) => a.baseline - b.baseline)) {
    const group = groups.at(-1);
    if (group && joins(word, group.words, group.main)) {
      group.words.push(word);
      if (word.pen.size > group.main.pen.size * 1.05) group.main = word;
    } else groups.push({ words: [word], main: word });
  }
  return groups.map((group) => lineOf(group.words, group.main, surroundings));
}
