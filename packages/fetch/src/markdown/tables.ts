import type { Element } from "domhandler";
import type { Block } from "./blocks.ts";
import { childElements, isElement, words } from "./dom.ts";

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

/** One block for each row. Markdown has no table without a header, so such a table gets an empty one. */
export function tableBlocks(table: Element, blocksOf: (cell: Element) => Block[]): Block[] {
  const rows = rowsOf(table);
  const grid = gridOf(rows).map((line) => line.map((cell) => (cell ? blocksOf(cell) : [])));
  const width = grid.reduce((widest, line) => Math.max(widest, line.length), 1);
  const cellText = (blocks: Block[], key: "markdown" | "plain"): string =>
    blocks.map((block) => block[key].replace(/\s+/g, " ").trim()).join(" ");
  const rowBlock = (line: Block[][], columns: number): Block => {
    const cells = Array.from({ length: Math.max(columns, line.length) }, (_, column) => line[column] ?? []);
    return {
      markdown: `| ${cells.map((cell) => cellText(cell, "markdown").replace(/\\?\|/g, "\\|")).join(" | ")} |`,
      plain: line.map((cell) => cellText(cell, "plain")).join(" | "),
    };
  };
  const header = rowBlock((rows[0] && isHeader(rows[0]) && grid.shift()) || [], width);
  header.markdown += `\n|${" --- |".repeat(width)}`;
  const body = grid
    .filter((line) => line.some((cell) => cell.length))
    .map((line) => ({ ...rowBlock(line, Math.min(width, MAX_PADDED_COLUMNS)), header, group: table }));
  return body.length || header.plain ? [Object.assign(header, { group: table }), ...body] : [];
}
