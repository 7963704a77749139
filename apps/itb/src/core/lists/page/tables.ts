// Lists that declare themselves: HTML tables, and grids by their ARIA roles.
import type { Cell, List, ListRow } from "./list.ts";
import type { Column } from "./sheet.ts";
import {
  attribute,
  closest,
  fold,
  heightOf,
  numberIn,
  outermost,
  type Shown,
  styleOf,
  unionOf,
  wordsOf,
} from "./shown.ts";

const MOST_COLUMNS = 1000;

export const isTable = ({ tag, role }: Shown): boolean =>
  /^(grid|treegrid|table)$/.test(role) || (tag === "table" && !role);
const isRow = ({ tag, role }: Shown): boolean => role === "row" || tag === "tr";
const isCell = ({ tag, role }: Shown): boolean =>
  /^(cell|gridcell|columnheader|rowheader)$/.test(role) || /^t[dh]$/.test(tag);
const isHeading = (cell: Shown): boolean =>
  cell.role === "columnheader" ||
  (cell.tag === "th" && cell.role !== "rowheader" && attribute(cell, "scope") !== "row");

interface Line {
  pieces: Shown[];
  cells: Shown[];
  index: number | undefined;
}

function spanOf(cell: Shown, name: "rowspan" | "colspan"): number {
  const span = numberIn(cell, name) ?? numberIn(cell, `aria-${name}`) ?? 1;
  // A row span of 0 reaches to the end of its group.
  return span === 0 && name === "rowspan" ? Number.POSITIVE_INFINITY : Math.min(MOST_COLUMNS, Math.max(1, span));
}

/** Pinned columns lie in a pane of their own, which has a piece of each row. */
function linesOf(root: Shown): Line[] {
  const lines = new Map<unknown, Line>();
  for (const row of outermost(root, isRow)) {
    const cells = outermost(row, isCell);
    if (cells.length === 0 || heightOf(unionOf([row, ...cells])) === 0) continue;
    const index = numberIn(row, "aria-rowindex");
    const key = root.tag === "table" ? row : `${index} ${Math.round(unionOf(cells).top)}`;
    const line = lines.get(key) ?? { pieces: [], cells: [], index };
    lines.set(key, { index, pieces: [...line.pieces, row], cells: [...line.cells, ...cells] });
  }
  const all = [...lines.values()];
  if (root.tag === "table") return all;
  const isNumbered = all.every(({ index }) => index !== undefined);
  for (const { pieces, cells } of all) if (pieces.length > 1) cells.sort((a, b) => a.rect.left - b.rect.left);
  // A virtual grid reuses its rows, and places them by style.
  const placeOf = (line: Line): number =>
    (line.cells.every(isHeading) ? -1e9 : 0) + (isNumbered ? Number(line.index) : unionOf(line.cells).top);
  return all.sort((a, b) => placeOf(a) - placeOf(b));
}

/** Each line's cells by column. One that spans rows is in each of them; one that spans columns, in each or the first. */
function layOut(lines: Line[], repeatsAcross: boolean): (Shown | undefined)[][] {
  let reaching: { cell: Shown | undefined; until: number }[] = [];
  return lines.map(({ cells, pieces }, row) => {
    if (pieces[0]?.parent !== lines[row - 1]?.pieces[0]?.parent) reaching = [];
    const isTaken = (column: number): boolean => (reaching[column]?.until ?? 0) > row;
    const slots = Array.from(reaching, (above, column) => (isTaken(column) ? above.cell : undefined));
    let column = 0;
    for (const cell of cells) {
      while (isTaken(column)) column++;
      column = Math.min(MOST_COLUMNS, Math.max(1, numberIn(cell, "aria-colindex") ?? column + 1)) - 1;
      const [first, rows] = [column, spanOf(cell, "rowspan")];
      for (const end = first + spanOf(cell, "colspan"); column < end; column++) {
        slots[column] = repeatsAcross || column === first ? cell : undefined;
        if (rows > 1) reaching[column] = { cell: slots[column], until: row + rows };
      }
    }
    return slots;
  });
}

const isIn = (line: Line, section: string): boolean =>
  closest(line.pieces[0], (at) => at.tag === section || isTable(at))?.tag === section;

function headerCount(lines: Line[]): number {
  const isHeader = (line: Line): boolean =>
    isIn(line, "thead") ||
    line.cells.some((cell) => cell.role === "columnheader") ||
    (line.cells.some(isHeading) && line.cells.every((cell) => isHeading(cell) || !wordsOf(cell)));
  const count = lines.findIndex((line) => !isHeader(line));
  if (count !== 0) return count < 0 ? lines.length : count;
  const [first, second] = lines;
  return first && second && looksLikeHeader(first.cells, second.cells) ? 1 : 0;
}

function isBold(shown: Shown): boolean {
  const inner = shown.content.find((child) => typeof child === "string" || child.filled);
  return typeof inner === "object" ? isBold(inner) : Number(styleOf(shown).fontWeight) >= 600;
}

/** Bold words without figures, over a row that is not all bold. */
export function looksLikeHeader(cells: Shown[], below: Shown[]): boolean {
  const worded = (list: Shown[]): Shown[] => list.filter(wordsOf);
  return (
    worded(cells).length > 1 &&
    worded(cells).every((cell) => isBold(cell) && !/\d/.test(wordsOf(cell))) &&
    !worded(below).every(isBold)
  );
}

/** Without the arrow or the number that says how the list is sorted. */
export function headingText(cell: Shown): string {
  const words = wordsOf(cell).replace(/[▲▼△▽▴▾↑↓⇅↕⬆⬇]/g, "");
  return fold(words);
}

function namesOf(header: Line[]): string[] {
  const slots = layOut(header, true);
  const width = Math.max(0, ...slots.map((line) => line.length));
  // A title over the whole table names no column.
  const naming = slots.filter((line) => slots.length === 1 || width === 1 || new Set(line).size > 1);
  return Array.from({ length: width }, (_, column) =>
    fold([...new Set(naming.flatMap((line) => line[column] ?? []))].map(headingText).join(" ")),
  );
}

/** A header that stays put is often a table of its own, just above. */
function namesAbove(root: Shown, all: Shown[]): string[] {
  const above = all.findLast((other) => other.lastOrder < root.order && isTable(other));
  const lines =
    above && closest(root, (at) => at.order <= above.order && at.parent !== undefined) ? linesOf(above) : [];
  return headerCount(lines) === lines.length ? namesOf(lines) : [];
}

export function readTable(root: Shown, all: Shown[]): List {
  const lines = linesOf(root);
  const headers = headerCount(lines);
  const body = lines.slice(headers).filter((line) => !isIn(line, "tfoot"));
  const own = namesOf(lines.slice(0, headers));
  const names = own.some(Boolean) ? own : namesAbove(root, all);
  const slots = layOut(body, false);
  const width = slots.reduce((widest, line) => Math.max(widest, line.length), names.length);
  const columns = Array.from(
    { length: width },
    (_, rank): Column => ({ key: String(rank), name: names[rank] ?? "", rank }),
  );
  const rows = body.map(
    ({ pieces, cells, index }, row): ListRow => ({
      shown: pieces[0] as Shown,
      rect: unionOf(heightOf(unionOf(pieces)) > 0 ? pieces : cells),
      index: index ?? numberIn(pieces[0] as Shown, "data-index"),
      cells: (slots[row] ?? []).flatMap((cell, column): Cell[] =>
        cell ? [{ column: String(column), parts: [cell] }] : [],
      ),
    }),
  );
  const count = numberIn(root, "aria-rowcount");
  return {
    kind: "table",
    root,
    columns,
    rows,
    promised: count && count > 0 ? count - (lines.length - body.length) : count,
  };
}
