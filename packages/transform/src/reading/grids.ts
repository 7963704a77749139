// Grids that declare themselves by ARIA roles: their rows in the order in which they show, each with all its cells.
import { attribute, queryAll } from "../dom/nodes.ts";
import { heightOf, union, widthOf } from "../layout/rect.ts";
import type { Grid } from "../scene/marks.ts";
import type { Part } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import type { Attributes } from "../tree.ts";

const isPresentational = ({ role }: Part): boolean => role === "presentation" || role === "none";

export const isCell = (part: Part): boolean =>
  /^(cell|gridcell|columnheader|rowheader)$/.test(part.role) ||
  (!isPresentational(part) && (part.display === "table-cell" || part.tag === "td" || part.tag === "th"));

export const isColumnHeader = (part: Part): boolean =>
  part.role === "columnheader" || (part.tag === "th" && !part.role);

const isGrid = ({ role, tag }: Part): boolean =>
  role === "grid" || role === "treegrid" || role === "table" || (tag === "table" && !role);

const numberIn = (element: Element, name: string): number => Number(attribute(element, name) ?? Number.NaN);

export function findDeclaredGrids(scene: Scene): Grid[] {
  const rowsByGrid = new Map<Part, Part[]>();
  for (const part of scene.parts) {
    if (part.role !== "row" && (part.tag !== "tr" || part.role)) continue;
    let root = part.parent;
    while (root && !isGrid(root) && (part.role || root.tag !== "table")) root = root.parent;
    if (!root || !isGrid(root)) continue;
    const rows = rowsByGrid.get(root);
    if (rows) rows.push(part);
    else rowsByGrid.set(root, [part]);
  }
  return [...rowsByGrid].map(([root, all]) => {
    const native = root.tag === "table" && all.every((row) => row.parent === root || row.parent?.parent === root);
    const rows = native ? all : joinPanes(all.filter(takeCells));
    if (!native && scene.geometry) sortAsShown(rows);
    root.notes = rangeOf(root, rows);
    for (const row of rows) if (row.attribute("aria-selected") === "true") row.notes = { selected: true };
    return { root, rows, native };
  });
}

function cellsIn(part: Part, depth: number): Part[] {
  return part.children.flatMap((child) => {
    if (!child.part || child.pseudo) return [];
    if (isCell(child)) return child;
    const inner = depth > 0 && !child.control ? cellsIn(child, depth - 1) : [];
    return inner.some(isCell) ? inner : child.worded || child.control ? child : [];
  });
}

function holdsRow(part: Part, depth: number): boolean {
  return part.children.some(
    (child) => child.part && (child.role === "row" || child.tag === "tr" || (depth > 0 && holdsRow(child, depth - 1))),
  );
}

function takeCells(row: Part): boolean {
  const cells = cellsIn(row, 3);
  const isData = cells.some(isCell) && !row.children.some((child) => !child.part && child.inked) && !holdsRow(row, 5);
  if (isData) row.cells = inColumnOrder(cells);
  return isData;
}

function inColumnOrder(cells: Part[]): Part[] {
  const indexOf = (cell: Part): number => numberIn(cell.element, "aria-colindex");
  if (cells.every((cell) => indexOf(cell) > 0)) return cells.sort((a, b) => indexOf(a) - indexOf(b));
  if (!cells.some((cell) => cell.outOfFlow)) return cells;
  const direction = cells[0]?.style("direction") === "rtl" ? -1 : 1;
  return cells.sort((a, b) => direction * (a.rect.left - b.rect.left));
}

/** Pinned columns lie in a pane of their own, which has a piece of each row. */
function joinPanes(rows: Part[]): Part[] {
  const lines = new Map<unknown, Part[]>();
  for (const row of rows) {
    const index = row.attribute("aria-rowindex");
    const key = row.frame.layout.geometry ? `${index} ${Math.round(row.rect.top)}` : (index ?? row);
    const pieces = lines.get(key);
    if (pieces?.every((piece) => piece.parent !== row.parent)) pieces.push(row);
    else lines.set(pieces ? row : key, [row]);
  }
  return [...lines.values()].map((pieces) => {
    const widest = pieces.reduce((a, b) => (widthOf(b.rect) > widthOf(a.rect) ? b : a));
    if (pieces.length === 1) return widest;
    const cells = pieces.sort((a, b) => a.rect.left - b.rect.left).flatMap((piece) => piece.cells ?? []);
    for (const piece of pieces) {
      if (piece === widest) continue;
      piece.parent?.children.splice(piece.parent.children.indexOf(piece), 1);
      widest.rect = union(widest.rect, piece.rect);
    }
    widest.cells = cells.every((cell) => cell.attribute("aria-colindex")) ? inColumnOrder(cells) : cells;
    widest.children.splice(0, widest.children.length, ...widest.cells);
    return widest;
  });
}

/** A virtual grid reuses its rows, and places them by style. */
export function sortAsShown(rows: Part[]): void {
  for (const parent of new Set(rows.map((row) => row.parent))) {
    const own = rows.filter((row) => row.parent === parent);
    if (!parent || own.every((row, index) => row.rect.top >= (own[index - 1] ?? row).rect.top)) continue;
    const [members, sorted] = [new Set<unknown>(own), own.toSorted((a, b) => b.rect.top - a.rect.top)];
    for (const [index, child] of parent.children.entries())
      if (members.has(child)) parent.children[index] = sorted.pop() as Part;
    const again = own.toSorted((a, b) => b.rect.top - a.rect.top);
    for (const [index, row] of rows.entries()) if (members.has(row)) rows[index] = again.pop() as Part;
  }
}

const HEADERS = "[role=columnheader],thead th";

/** How many rows a grid says that it has, where the page holds fewer. -1 if it says only that. */
export function promisedRows(grid: Element): { count: number; headers: number } | undefined {
  const count = numberIn(grid, "aria-rowcount");
  if (!(count > 0 || count === -1)) return undefined;
  const indexes = (rows: (Element | null)[]): Set<unknown> =>
    new Set(rows.map((row) => (row && attribute(row, "aria-rowindex")) ?? row));
  if (count > 0 && indexes(queryAll(grid, "[role=row],tr")).size >= count) return undefined;
  const headers = indexes(queryAll(grid, HEADERS).map((cell) => cell.closest("[role=row],tr"))).size;
  return { count: count > 0 ? count - headers : -1, headers };
}

function rangeOf(root: Part, rows: Part[]): Attributes | undefined {
  const promised = promisedRows(root.element);
  if (!promised) return undefined;
  const shown = rows.flatMap((row) => {
    const place = numberIn(row.element, "aria-rowindex") - promised.headers;
    return place > 0 && heightOf(row.rect) > 0 && (row.cells ?? [row]).some((cell) => cell.worded) ? place : [];
  });
  if (shown.length === 0) return undefined;
  const [first, last] = [shown.reduce((a, b) => Math.min(a, b)), shown.reduce((a, b) => Math.max(a, b))];
  return { rows: `${first}-${last}`, ...(promised.count >= last && { row_count: promised.count }) };
}
