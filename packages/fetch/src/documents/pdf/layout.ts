import { escapeHtml } from "../../markdown/dom.ts";
import { tag } from "../common/xml.ts";

interface TextItem {
  str: string;
  /** Scale and skew, then the position of the baseline's start. */
  transform: number[];
  width: number;
}

export interface TextLine {
  /** A tab stands for a gap as wide as that between a table's cells. */
  text: string;
  y: number;
  right: number;
  size: number;
}

const MIN_FONT_SIZE = 2;
/** Distances, in font sizes. */
const [WORD_GAP, CELL_GAP, PARAGRAPH_GAP, EARLY_END] = [0.15, 1.5, 1.55, 6];
const BULLET = /^(?:[•◦▪‣●○■\uf0b7\uf0a7]\s*|–\t)/;

export function linesOf(items: readonly TextItem[]): TextLine[] {
  const lines: TextLine[] = [];
  let end = 0;
  let spaced = false;
  for (const { str, transform, width } of items) {
    const [a = 1, b = 0, c = 0, d = 0, left = 0, bottom = 0] = transform;
    // Measured along the text's own direction, so that a turned page reads like any other.
    const [cos, sin] = [a / Math.hypot(a, b), b / Math.hypot(a, b)];
    const [x, y, size] = [left * cos + bottom * sin, bottom * cos - left * sin, Math.hypot(c, d)];
    spaced ||= str !== "" && !str.trim();
    if (!str.trim() || size < MIN_FONT_SIZE) continue;
    const line = lines.at(-1);
    if (line && Math.abs(line.y - y) < Math.max(line.size, size) * 0.6) {
      const gap = (x - end) / size;
      line.text += (gap > CELL_GAP ? "\t" : gap > WORD_GAP || spaced ? " " : "") + str;
      line.right = x + width;
      if (size > line.size && (size < line.size * 1.2 || str.length > line.text.length / 2))
        Object.assign(line, { size, y });
    } else lines.push({ text: str, y, size, right: x + width });
    end = x + width;
    spaced = false;
  }
  return lines;
}

/** The font size that most of the text has. */
function bodySize(lines: readonly TextLine[]): number {
  const lengths = new Map<number, number>();
  for (const { size, text } of lines) lengths.set(Math.round(size), (lengths.get(Math.round(size)) ?? 0) + text.length);
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

const cellCount = (line: TextLine): number =>
  line.text
    .replace(BULLET, "")
    .replace(/^\d+[.)]\t/, "")
    .split("\t").length;

function continues(above: TextLine, line: TextLine, margin: number): boolean {
  if (cellCount(above) > 1 || cellCount(line) > 1) return cellCount(above) === cellCount(line);
  const drop = (above.y - line.y) / line.size;
  const startsItem = BULLET.test(line.text) || /^\d+[.)]\s/.test(line.text);
  const endsEarly =
    /[.:!?]$/.test(above.text) && margin - above.right > EARLY_END * line.size && above.right < line.right;
  return drop > 0 && drop < PARAGRAPH_GAP && Math.abs(above.size / line.size - 1) < 0.13 && !startsItem && !endsEarly;
}

/** A hyphen at a line's end belongs to the word if both halves are words that the document uses elsewhere. */
function rejoin(start: string, end: string, vocabulary: ReadonlySet<string>): string {
  const knows = (word: string): boolean => vocabulary.has(word.toLowerCase());
  const isCompound = !knows(start + end) && (/^\p{Lu}/u.test(end) || (knows(start) && knows(end)));
  return isCompound ? `${start}-${end}` : start + end;
}

function paragraphHtml(lines: TextLine[], headingSizes: number[], vocabulary: ReadonlySet<string>): string {
  const [first] = lines;
  if (!first) return "";
  if (lines.length > 1 && cellCount(first) > 1) {
    const rows = lines.map(({ text }) =>
      tag(
        "tr",
        text
          .split("\t")
          .map((cell) => tag("td", escapeHtml(cell)))
          .join(""),
      ),
    );
    return tag("table", rows.join(""));
  }
  const joined = lines.map((line) => line.text.trim()).join("\n");
  const text = escapeHtml(
    joined.replace(/(?<!\p{L})(\p{L}+)-\n(\p{L}+)/gu, (_, start, end) => rejoin(start, end, vocabulary)),
  );
  const level = headingSizes.indexOf(Math.round(first.size)) + 1;
  if (level && text.length < 200) return tag(`h${Math.min(level, 6)}`, text);
  return BULLET.test(text) ? tag("ul", tag("li", text.replace(BULLET, ""))) : tag("p", text);
}

/** A PDF has only placed text: paragraphs, headings, lists and tables are told from sizes and gaps. */
export function pagesHtml(pages: readonly TextLine[][]): string {
  const all = pages.flat();
  const body = bodySize(all);
  const text = all.map((line) => line.text.toLowerCase()).join("\n");
  const vocabulary = new Set(text.match(/\p{L}+(-\n\p{L}+)?/gu));
  const headingSizes = [...new Set(all.map(({ size }) => Math.round(size)))]
    .filter((size) => size > body * 1.15)
    .sort((a, b) => b - a);
  const sections = pages.map((lines, index) => {
    const margin = lines.reduce((furthest, line) => Math.max(furthest, line.right), 0);
    const paragraphs: TextLine[][] = [];
    for (const [at, line] of lines.entries()) {
      const above = lines[at - 1];
      if (above && continues(above, line, margin)) paragraphs.at(-1)?.push(line);
      else paragraphs.push([line]);
    }
    const html = paragraphs.map((paragraph) => paragraphHtml(paragraph, headingSizes, vocabulary)).join("");
    return `<section id="page-${index + 1}">${html.replaceAll("</ul><ul>", "")}</section>`;
  });
  return sections.join("");
}
