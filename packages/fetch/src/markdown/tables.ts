import type { Element } from "domhandler";
import type { Block } from "./blocks.ts";
import { childElements, isElement, words } from "./dom.ts";
import { escapeMarkdown } from "./line.ts";

/** A cell's content, on one line. */
export type Cell = Pick<Block, "markdown" | "plain">;

/** Spans are padded with empty cells only this far, so that a short table cannot ask for a long output. */
const MAX_PADDED_COLUMNS = 64;
const PAGE_STRUCTURE = words("table h1 h2 pre");

function rowsOf(table: Element): Element[] {
  const children = childElements(table);
  const order = (part: Element): number => (part.name === "thead" ? -1 : part.name === "tfoot" ? 1 : 0);
  return children
    .sort((a, b) => order(a) - order(b))
    .flatMap((part) => (part.name === "tr" ? [part] : childElements(part)))
    .filter((row) => row.name === "tr");
}

function cellsOf(row: Element): Element[] {
  return childElements(row).filter((cell) => cell.name === "td" || cell.name === "th");
}

function holdsStructure(element: Element): boolean {
  return element.children.some(
    (child) => isElement(child) && (PAGE_STRUCTURE.has(child.name) || holdsStructure(child)),
  );
}

function isHeader(row: Element): boolean {
  return (row.parent as Element).name === "thead" || cellsOf(row).every((cell) => cell.name === "th");
}

/** Whether a table only places the parts of a page, and is better read as a flow of blocks. */
export function isLayoutTable(table: Element): boolean {
  if (table.attribs.role === "presentation" || table.attribs.role === "none") return true;
  const rows = rowsOf(table);
  if (!rows[0]) return true;
  if (isHeader(rows[0])) return false;
  return holdsStructure(table) || rows.every((row) => cellsOf(row).length < 2);
}

function span(value: string | undefined): number {
  return Math.max(1, Number.parseInt(value ?? "", 10) || 1);
}

/** The cells by row and column, with a hole wherever a spanning cell reaches. */
function gridOf(rows: Element[]): (Element | undefined)[][] {
  const takenUntil: number[] = [];
  return rows.map((row, index) => {
    const line: (Element | undefined)[] = [];
    for (const cell of cellsOf(row)) {
      while ((takenUntil[line.length] ?? 0) > index) line.push(undefined);
      const first = line.push(cell) - 1;
      const end = Math.min(first + span(cell.attribs.colspan), MAX_PADDED_COLUMNS);
      for (let column = first; column < end; column++) takenUntil[column] = index + span(cell.attribs.rowspan);
      while (line.length < end) line.push(undefined);
    }
    return line;
  });
}

const EMPTY: Cell = { markdown: "", plain: "" };

export function textCell(text: string): Cell {
  const plain = text.replace(/\s+/g, " ").trim();
  return { markdown: escapeMarkdown(plain, false), plain };
}

/** One block for each row that is not empty. Markdown has no table without a header, so `titles` may be none. */
export function rowBlocks<Source>(
  titles: readonly Source[],
  rows: readonly (readonly Source[])[],
  cellOf: (source: Source) => Cell,
): Block[] {
  const group = {};
  const width = rows.reduce((widest, line) => Math.max(widest, line.length), titles.length || 1);
  const rowBlock = (line: readonly Cell[], columns: number): Block => {
    const cells = Array.from({ length: Math.max(columns, line.length) }, (_, column) => line[column] ?? EMPTY);
    return {
      markdown: `| ${cells.map((cell) => cell.markdown.replace(/\\?\|/g, "\\|")).join(" | ")} |`,
      plain: line.map((cell) => cell.plain).join(" | "),
      group,
    };
  };
  const header = rowBlock(titles.map(cellOf), width);
  header.markdown += `\n|${" --- |".repeat(width)}`;
  const blocks = [header];
  for (const row of rows) {
    const line = row.map(cellOf);
    if (line.some((cell) => cell.markdown))
      blocks.push(Object.assign(rowBlock(line, Math.min(width, MAX_PADDED_COLUMNS)), { header }));
  }
  return blocks.length > 1 || header.plain ? blocks : [];
}

export function tableBlocks(table: Element, cellOf: (cell: Element) => Cell): Block[] {
  const rows = rowsOf(table);
  const grid = gridOf(rows);
  const titles = (rows[0] && isHeader(rows[0]) && grid.shift()) || [];
  return rowBlocks(titles, grid, (cell) => (cell ? cellOf(cell) : EMPTY));
}
