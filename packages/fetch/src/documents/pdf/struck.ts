import { Bands, type Box } from "./geometry.ts";
import type { Word } from "./words.ts";

/** Stands on both sides of a struck word while the page is laid out. No glyph gives a private character. */
const MARK = "\ue000";
const STRUCK_RUN = new RegExp(`${MARK}([^${MARK}<]*(?:${MARK} ${MARK}[^${MARK}<]*)*)${MARK}`, "g");
/** Heights above the baseline, and how far a line may reach beyond its words, in font sizes. */
const [LOWEST, HIGHEST, OVERHANG] = [0.15, 0.45, 0.4];

/** Marks the words that a line runs through. A line that starts or ends away from any word belongs to a drawing. */
export function withStruckMarked(words: Word[], rules: readonly Box[]): Word[] {
  const levelRules = new Bands(rules.filter(({ left, top, right, bottom }) => right - left > bottom - top));
  const crossed = new Map<Box, Word[]>();
  for (const word of words) {
    const { left, right, baseline, pen } = word;
    const isThrough = (rule: Box): boolean => {
      const height = (baseline - (rule.top + rule.bottom) / 2) / pen.size;
      const slack = Math.min(OVERHANG * pen.size, (right - left) / 4);
      return height > LOWEST && height < HIGHEST && rule.left < left + slack && rule.right > right - slack;
    };
    const rule = pen.angle ? undefined : levelRules.at(baseline - 0.3 * pen.size).find(isThrough);
    if (rule && !crossed.get(rule)?.push(word)) crossed.set(rule, [word]);
  }
  for (const [rule, struck] of crossed) {
    const reaches = (edge: "left" | "right"): boolean =>
      struck.some((word) => Math.abs(word[edge] - rule[edge]) < OVERHANG * word.pen.size);
    if (reaches("left") && reaches("right")) for (const word of struck) word.text = MARK + word.text + MARK;
  }
  return words;
}

const written = (text: string, open: string, close: string): string =>
  text.replace(STRUCK_RUN, (_, run: string) => open + run.replaceAll(MARK, "") + close).replaceAll(MARK, "");

export const struckAsHtml = (html: string): string => written(html, "<s>", "</s>");
export const struckAsText = (text: string): string => written(text, "~~", "~~");
