import { parseDocument } from "htmlparser2";
import type { Limits } from "../../limits.ts";
import { type Block, toBlocks } from "../../markdown/blocks.ts";
import { escapeHtml } from "../../markdown/dom.ts";
import { escapeMarkdown } from "../../markdown/line.ts";
import { numeral } from "../../markdown/numbering.ts";
import { tag, textTable } from "./html.ts";

/** The texts of a row, by column. Empty cells are holes. */
export type Row = (string | undefined)[];

const UNSEEN = /[\u{e0000}-\u{e007f}]/gu;
const MAX_TITLE_ROWS = 8;

/** A cell's name, such as `Costs!B4`, from numbers that start at 0. */
export function cellName(sheet: string, column: number, row: number): string {
  return `${sheet}!${numeral(column + 1, "A")}${row + 1}`;
}

export function cellText(text: string): string {
  return /^[!-~]*$/.test(text) ? text : text.replace(UNSEEN, "").replace(/\s+/g, " ").trim();
}

function rowBlock(cells: readonly string[]): Block {
  const escaped = cells.map((cell) =>
    /^[\w .,:%-]*$/.test(cell) && !cell.includes("_") ? cell : escapeMarkdown(cell, false).replace(/\\?\|/g, "\\|"),
  );
  return { markdown: ["|", escaped.join(" | "), "|"].join(" "), plain: cells.join(" | ") };
}

function tableBlocks([names = [], ...rows]: readonly string[][]): Block[] {
  const group = {};
  const header: Block = { ...rowBlock(names), group };
  header.markdown += `\n|${" --- |".repeat(names.length)}`;
  return [header, ...rows.map((cells) => Object.assign(rowBlock(cells), { header, group }))];
}

/** Collects sheets as headings and tables. Their rows go to Markdown directly: as HTML they would fill the memory. */
export class Workbook {
  readonly #parts: (string | string[][])[] = [];
  readonly #limits: Limits;
  #size = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Cells can repeat one text, or stand far apart, so a small file can ask for a huge table. */
  reserve(bytes: number): void {
    this.#limits.checkSize(this.#size + bytes, "The workbook's text");
  }

  /** Empty rows and columns are left out. `before` and `after` are HTML. */
  addSheet(name: string, rows: readonly Row[], before: string, after: string): void {
    const filled = rows.filter((row) => row.length);
    const used = new Set<number>();
    for (const row of filled) row.forEach((_, column) => void used.add(column));
    const columns = [...used].sort((a, b) => a - b);
    const table = filled.map((row) => {
      const cells = columns.map((column) => row[column] ?? "");
      this.#size += cells.reduce((sum, cell) => sum + cell.length + 3, 0);
      this.reserve(0);
      return cells;
    });
    // Lone cells above a wide table are its title, and not the names of its columns.
    const start = table.findIndex((cells) => cells.slice(1).some(Boolean));
    const titles = columns.length > 2 && start <= MAX_TITLE_ROWS ? table.splice(0, start) : [];
    this.#parts.push(
      tag("h2", escapeHtml(name)) + before + titles.map(([title = ""]) => tag("p", escapeHtml(title))).join(""),
    );
    if (table.length) this.#parts.push(table);
    this.#parts.push(after);
  }

  content(): { blocks: Block[]; html: () => string } {
    const parts = this.#parts;
    return {
      blocks: parts.flatMap((part) =>
        typeof part === "string" ? toBlocks(parseDocument(part).children) : tableBlocks(part),
      ),
      html: (): string => parts.map((part) => (typeof part === "string" ? part : textTable(part))).join(""),
    };
  }
}
