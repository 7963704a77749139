import { accented, RIGHT_TO_LEFT } from "./characters.ts";
import type { Box } from "./geometry.ts";

/** How text is painted. Glyphs of one word share it. */
export interface Pen {
  /** Degrees, clockwise. A word's box and baseline are measured on a page that is turned to match. */
  angle: number;
  size: number;
  isBold: boolean;
  isMonospaced: boolean;
  /** As `#rrggbb`; `none` if nothing is painted, and `any` for a pattern or an outline. */
  ink: string;
}

export interface Word extends Box {
  text: string;
  baseline: number;
  pen: Pen;
  /** Its place among all that the page draws. */
  order: number;
  /** Whether a space was drawn before it. */
  isSpaced: boolean;
  /** Text that was not drawn glyph by glyph, such as a field's value, and is in reading order already. */
  kind?: "value";
}

/** Distances, in font sizes. */
export const WORD_GAP = 0.14;
const [ASCENT, DESCENT, SAME_LINE, OVERPRINT] = [0.75, 0.2, 0.05, 0.2];

export function wordAt(text: string, left: number, right: number, baseline: number, pen: Pen, order: number): Word {
  const [top, bottom] = [baseline - ASCENT * pen.size, baseline + DESCENT * pen.size];
  return { text, left, right, top, bottom, baseline, pen, order, isSpaced: false };
}

/** Joins glyphs, in the order in which they are drawn, into words. */
export class WordBuilder {
  readonly words: Word[] = [];
  #open: Word | undefined;
  #last = { text: "", left: 0, right: 0 };
  #isSpaced = false;
  /** Vowel signs of Arabic or Hebrew that wait for their letter. */
  #signs = "";

  space(): void {
    this.#isSpaced = true;
  }

  glyph(text: string, left: number, right: number, baseline: number, pen: Pen, order: number): void {
    if (text >= "\u0590" && RIGHT_TO_LEFT.test(text) && /^\p{M}+$/u.test(text)) this.#sign(text, left, baseline);
    else {
      this.#letter(this.#signs + text, left, right, baseline, pen, order);
      this.#signs = "";
    }
  }

  /** A word is kept from left to right, so a sign stands before its letter, whichever of them is drawn first. */
  #sign(text: string, x: number, baseline: number): void {
    const [word, last] = [this.#open, this.#last];
    const isOnLast =
      word &&
      Math.abs(baseline - word.baseline) < word.pen.size &&
      x > last.left - 0.1 * word.pen.size &&
      x < (last.left + last.right) / 2;
    if (isOnLast) {
      word.text = word.text.slice(0, word.text.length - last.text.length) + text + last.text;
      last.text = text + last.text;
    } else this.#signs += text;
  }

  #letter(text: string, left: number, right: number, baseline: number, pen: Pen, order: number): void {
    const word = this.#open;
    const last = this.#last;
    const { size } = pen;
    if (word && word.pen.ink === pen.ink && word.pen.angle === pen.angle) {
      const drop = Math.abs(baseline - word.baseline) / size;
      const overlap = Math.min(right, last.right) - Math.max(left, last.left);
      if (overlap > 0.6 * Math.min(right - left, last.right - last.left) && drop < 0.4) {
        // Bold is faked by drawing a glyph twice, and an accented letter by drawing two glyphs.
        if (text === last.text && drop < OVERPRINT && Math.abs(left - last.left) < 0.06 * size) return;
        const letter = accented(last.text, text);
        if (letter) {
          word.text = word.text.slice(0, -last.text.length) + letter;
          word.right = Math.max(word.right, right);
          if (word.text === letter) word.baseline = Math.max(word.baseline, baseline);
          return;
        }
      }
      const gap = (left - word.right) / size;
      const isMark = right - left < 0.01 * size && gap > -1;
      const isNext = gap < WORD_GAP && (left >= last.left || isMark) && (!this.#isSpaced || gap < 0.03);
      if (isNext && (drop < SAME_LINE || (isMark && drop < 0.6)) && Math.abs(word.pen.size / size - 1) < 0.02) {
        word.text += text;
        word.right = Math.max(word.right, right);
        this.#last = { text, left, right };
        this.#isSpaced = false;
        return;
      }
    }
    this.#open = wordAt(text, left, right, baseline, pen, order);
    this.#open.isSpaced = this.#isSpaced && word !== undefined && Math.abs(baseline - word.baseline) < size / 2;
    this.words.push(this.#open);
    this.#last = { text, left, right };
    this.#isSpaced = false;
  }
}

/** Keeps one of the copies of a word that are drawn over each other, for bold or for a shadow. */
export function withoutOverprint(words: readonly Word[]): Word[] {
  const seen = new Map<string, Word[]>();
  const keyOf = (word: Word, x: number, y: number): string =>
    `${Math.floor(word.left / 16 + x)} ${Math.floor(word.baseline / 16 + y)} ${word.text}`;
  const counts = new Map<string, number>();
  for (const { text } of words) counts.set(text, (counts.get(text) ?? 0) + 1);
  return words.filter((word) => {
    if (counts.get(word.text) === 1) return true;
    const reach = Math.min(OVERPRINT * word.pen.size, (word.right - word.left) * 0.45, 8);
    const isCopy = (other: Word): boolean =>
      other.pen.angle === word.pen.angle &&
      Math.abs(other.left - word.left) <= reach &&
      Math.abs(other.baseline - word.baseline) < OVERPRINT * word.pen.size;
    for (const x of [-0.5, 0.5])
      for (const y of [-0.5, 0.5]) if (seen.get(keyOf(word, x, y))?.some(isCopy)) return false;
    const key = keyOf(word, 0, 0);
    seen.set(key, [word, ...(seen.get(key) ?? []).slice(0, 16)]);
    return true;
  });
}
