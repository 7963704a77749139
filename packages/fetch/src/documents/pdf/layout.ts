import { escapeHtml } from "../../markdown/dom.ts";
import { tag } from "../common/html.ts";
import { regionsOf } from "./columns.ts";
import { Bands, type Box, median, most, share, turned } from "./geometry.ts";
import { type Line, linesOf, type Surroundings, wordsOf } from "./lines.ts";
import { struckAsHtml } from "./struck.ts";
import { hasCells, tableAt, tableOf } from "./tables.ts";
import { alignedText, BULLET, isCode, isListItem, joinLines, LEADER, lineText } from "./text.ts";
import type { Word } from "./words.ts";

/** Something that takes its place among a page's paragraphs, such as the mark of a picture. */
export interface Insert {
  top: number;
  html: string;
}

/** A paragraph's words are joined, and its level is chosen, once the whole document is known. */
type Part = string | { texts: string[]; size: number };

/** Distances, in font sizes. */
const [PARAGRAPH_GAP, EARLY_END] = [1.55, 6];
const MAX_RULES = 3000;

const isBold = (line: Line): boolean => wordsOf([line]).every((word) => word.pen.isBold);

function continues(above: Line, line: Line, margin: number, pitch: number): boolean {
  const [before, text] = [lineText(above), lineText(line)];
  const drop = (line.baseline - above.baseline) / line.size;
  if (drop > Math.max(PARAGRAPH_GAP, pitch * 1.08) || Math.abs(above.size / line.size - 1) > 0.13) return false;
  if (BULLET.test(text) || isListItem(line) || /^(\d+[.)]|\([a-z]\)|\^\d+) /.test(text) || LEADER.test(before))
    return false;
  if (
    (above.phrases.length > 1 && !isListItem(above) && margin - above.right > line.size && !/^\p{Ll}/u.test(text)) ||
    (isBold(above) !== isBold(line) && !/^\p{Ll}/u.test(text))
  )
    return false;
  const room = (margin - above.right) / line.size;
  const endsSentence = /[.:!?。]$/.test(before);
  if (
    endsSentence &&
    room > 1.5 &&
    line.left - above.left > 0.8 * line.size &&
    !BULLET.test(before) &&
    !isListItem(above)
  )
    return false;
  // A line that had room for the next word was ended on purpose.
  const next = line.phrases[0]?.words[0];
  const hadRoom = next !== undefined && room > EARLY_END + (next.right - next.left) / line.size;
  return !(
    hadRoom &&
    (endsSentence ||
      (!/^\p{Ll}/u.test(text) && (before.length < 40 || line.right - above.right > EARLY_END * line.size)))
  );
}

/** A PDF has only placed text: paragraphs, headings, lists and tables are told from sizes, gaps and rules. */
export class Layout {
  readonly #pages: { number: number; parts: Part[] }[] = [];
  readonly #vocabulary = new Set<string>();
  /** How much text there is of each font size. */
  readonly #lengths = new Map<number, number>();
  #header: Line | undefined;

  addPage(number: number, words: readonly Word[], rules: readonly Box[], inserts: readonly Insert[]): void {
    const parts: Part[] = [];
    const waiting = inserts.toSorted((a, b) => a.top - b.top);
    const byAngle = new Map<number, Word[]>();
    for (const word of words) {
      if (!byAngle.get(word.pen.angle)?.push(word)) byAngle.set(word.pen.angle, [word]);
      const size = Math.round(word.pen.size);
      if (!word.pen.isMonospaced) this.#lengths.set(size, (this.#lengths.get(size) ?? 0) + word.text.length);
    }
    const drawsSpaces = share(words, (word) => word.isSpaced) > 0.1;
    const weight = ([angle, group]: [number, Word[]]): number => group.length * (angle ? 1 : 3);
    for (const [rank, [angle, group]] of [...byAngle].sort((a, b) => weight(b) - weight(a)).entries()) {
      const start = parts.length;
      const lines = angle % 90 ? [] : rules.slice(0, MAX_RULES).map((rule) => turned(rule, angle));
      const isLevel = ({ left, top, right, bottom }: Box): boolean => right - left > bottom - top;
      const uprightRules = new Bands(lines.filter((rule) => !isLevel(rule)));
      const surroundings = { uprightRules, levelRules: lines.filter(isLevel), drawsSpaces };
      const regions = regionsOf(linesOf(group, surroundings), surroundings);
      for (const region of regions) this.#learn(region);
      for (const region of regions) this.#addRegion(region, surroundings, parts, angle ? [] : waiting);
      // A watermark or an axis's label is no heading, however large.
      for (const part of rank ? parts.slice(start) : []) if (typeof part !== "string") part.size = 0;
    }
    this.#pages.push({ number, parts: [...parts, ...waiting.map((insert) => insert.html)] });
  }

  /** Notes the words that are not broken over two lines. */
  #learn(lines: readonly Line[]): void {
    const text = lines.map(lineText).join("\n").toLowerCase();
    for (const word of text.match(/\p{L}+(?:[-‐]\n\p{L}+)?/gu) ?? []) this.#vocabulary.add(word);
  }

  #addRegion(lines: readonly Line[], surroundings: Surroundings, parts: Part[], waiting: Insert[]): void {
    const margin = most(lines, (line) => line.right);
    const drops = lines.slice(1).map((line, at) => (line.baseline - (lines[at]?.baseline ?? 0)) / line.size);
    const isFull = (_: number, at: number): boolean => margin - (lines[at]?.right ?? 0) < 4 * (lines[at]?.size ?? 0);
    const pitch = drops.filter(isFull).length > 3 ? Math.min(median(drops.filter(isFull)), 2.4) : 0;
    const addText = (from: number, to: number): void => {
      for (let at = from; at < to; ) {
        const first = lines[at];
        if (!first) break;
        while (waiting[0] && waiting[0].top < first.baseline) parts.push(waiting.shift()?.html ?? "");
        const belongs = (line: Line, above: Line): boolean =>
          isCode(first)
            ? isCode(line) && line.baseline - above.baseline < 3 * line.size
            : continues(above, line, margin, pitch) && !(isCode(line) && margin - above.right > 4 * line.size);
        const block = [first];
        for (let line = lines[++at]; at < to && line && belongs(line, block.at(-1) ?? line); line = lines[++at])
          block.push(line);
        if (isCode(first) && block.length > 1) parts.push(tag("pre", escapeHtml(alignedText(block))));
        else parts.push({ texts: block.map(lineText), size: Math.round(first.size) });
        if (block.length > 2) this.#header = undefined;
      }
    };
    let done = 0;
    for (let at = 0; at < lines.length; at++) {
      const carried =
        at < 3 && parts.length < 3 && parts.every((part) => typeof part !== "string") ? this.#header : undefined;
      const isLastRow = carried !== undefined && this.#carriesOn(lines[at], carried, surroundings);
      const [from, to] = tableAt(lines, at, done, surroundings) ?? (isLastRow ? [at, at + 1] : []);
      if (from === undefined || to === undefined) continue;
      const rows = lines.slice(from, to);
      at = to - 1;
      // Monospaced text is aligned by its spaces already, and is more often code than a table.
      if (rows.every(isCode) && share(lines, isCode) < 0.9) continue;
      addText(done, from);

      const { html, header } = tableOf(rows, surroundings, this.#vocabulary, carried);
      parts.push(html);
      this.#header = header;
      done = to;
    }
    addText(done, lines.length);
  }

  /** Whether a lone line is one more row of the table that ended the page before. */
  #carriesOn(line: Line | undefined, header: Line, surroundings: Surroundings): boolean {
    if (!line || !hasCells(line) || line.size !== header.size) return false;
    return tableOf([line], surroundings, this.#vocabulary, header).header === header;
  }

  html(): string {
    const body = [...this.#lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? Number.POSITIVE_INFINITY;
    const sizes = this.#pages.flatMap(({ parts }) => parts.map((part) => (typeof part === "string" ? 0 : part.size)));
    const headingSizes = [...new Set(sizes)].filter((size) => size > body * 1.15).sort((a, b) => b - a);
    const partHtml = (part: Part): string => {
      if (typeof part === "string") return part;
      const text = escapeHtml(joinLines(part.texts, this.#vocabulary).split(LEADER).join(" … "));
      const level = headingSizes.indexOf(part.size) + 1;
      if (level && text.length < 200) return tag(`h${Math.min(level, 6)}`, text);
      const [numbered, number] = /^(\d{1,3})\. (?=\p{L})/u.exec(text) ?? [];
      if (numbered) return `<ol><li value="${number}">${text.slice(numbered.length)}</li></ol>`;
      const isItem = BULLET.test(text) && !/^[–*-] [\d$€£…]/.test(text);
      return isItem ? tag("ul", tag("li", text.replace(BULLET, ""))) : tag("p", text);
    };
    const pages = this.#pages.map(
      ({ number, parts }) => `<section id="page-${number}">${parts.map(partHtml).join("")}</section>`,
    );
    return struckAsHtml(pages.join("").replace(/<\/([uo]l)><\1>/g, ""));
  }
}
