// Tables that only their look gives away: boxes in rows, whose columns line up.
import { heightOf, union } from "../layout/rect.ts";
import type { Grid } from "../scene/marks.ts";
import { Part } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { runsIn } from "../scene/text.ts";
import { sortAsShown } from "./grids.ts";

const FEWEST_ROWS = 3;
/** Anything higher is a card. */
const HIGHEST_ROW = 72;
const LONGEST_CELL = 200;
const SLACK = 2;

const isBox = (child: Part["children"][number]): child is Part =>
  child.part && !child.pseudo && child.visible && heightOf(child.rect) + child.rect.right - child.rect.left > 0;
const hasLooseText = (part: Part): boolean => part.children.some((child) => !child.part && child.inked);

function liesInARow(cells: Part[]): boolean {
  return cells.every((cell, index) => {
    const before = cells[index - 1]?.rect;
    if (cell.display === "inline") return false;
    const { left, right, top, bottom } = cell.rect;
    return (
      !before ||
      ((left >= before.right - SLACK || right <= before.left + SLACK) && top <= before.bottom && bottom >= before.top)
    );
  });
}

/** The cells of a box that may be a row, through any wrappers. */
function cellsOf(row: Part): Part[] | undefined {
  if (!row.worded || row.role === "row" || row.tag === "tr" || row.control?.evidence === "strong") return undefined;
  for (let at = row, level = 0; level < 3 && !hasLooseText(at); level++) {
    const cells = at.children.filter(isBox);
    if (cells.length !== 1) return cells.length > 1 && isLow(cells) && liesInARow(cells) ? cells : undefined;
    at = cells[0] as Part;
    if (at.control || at.figure) break;
  }
  return undefined;
}

const isLow = (cells: Part[]): boolean => cells.every((cell) => heightOf(cell.rect) <= HIGHEST_ROW);

function linesUp(a: Part[], b: Part[]): boolean {
  const near = (index: number, side: "left" | "right"): boolean =>
    Math.abs((a[index]?.rect[side] ?? 0) - (b[index]?.rect[side] ?? 0)) <= SLACK;
  return a.length === b.length && a.every((_, index) => near(index, "left") && near(index, "right"));
}

/** Two columns or more have words, and not only those of links and buttons. Tiles have a title over a value instead. */
function holdsData(scene: Scene, rows: Part[][]): boolean {
  const columns = (rows[0] ?? []).map((_, index) => rows.flatMap((cells) => cells[index] ?? []));
  const worded = columns.filter((cells) => cells.some((cell) => cell.worded));
  const runsOf = (cell: Part): ReturnType<typeof runsIn> => runsIn(scene, cell, LONGEST_CELL);
  const isPlain = (cell: Part): boolean =>
    runsOf(cell).some(({ parent }) => (parent.control ?? parent.owner?.control)?.evidence !== "strong");
  const isStacked = (cell: Part): boolean => {
    const runs = runsOf(cell);
    return (runs.at(-1)?.rects[0]?.top ?? 0) >= (runs[0]?.rects[0]?.bottom ?? 1) - SLACK;
  };
  return (
    worded.length > 1 && worded.some((cells) => cells.some(isPlain)) && worded.some((cells) => !cells.every(isStacked))
  );
}

/** A header often lies outside the box in which the rows scroll. */
function headerOf(body: Part, first: Part[]): Part | undefined {
  for (let at = body, level = 0; at.parent && level < 4; at = at.parent, level++) {
    const siblings = at.parent.children;
    const before = siblings.slice(0, siblings.indexOf(at)).findLast((other) => other.part && other.worded);
    if (!before?.part) continue;
    const cells = before.cells === undefined ? cellsOf(before) : undefined;
    const fits = (cell: Part, index: number): boolean => Math.abs(cell.rect.left - (first[index]?.rect.left ?? 0)) < 20;
    if (cells?.length !== first.length || !cells.every(fits)) return undefined;
    before.cells = cells;
    return before;
  }
  return undefined;
}

function gridsOfRows(scene: Scene, body: Part): Grid[] {
  const stretches: [Part, Part[]][][] = [];
  let last: Part[] | undefined;
  for (const child of body.children) {
    if (!child.part || !child.worded) continue;
    const cells = child.cells === undefined ? cellsOf(child) : undefined;
    if (cells && last && linesUp(cells, last)) stretches.at(-1)?.push([child, cells]);
    else if (cells) stretches.push([[child, cells]]);
    last = cells;
  }
  return stretches.flatMap((stretch) => {
    const lines = stretch.map(([, cells]) => cells);
    if (lines.length < FEWEST_ROWS || !holdsData(scene, lines)) return [];
    for (const [row, cells] of stretch) row.cells = cells;
    const rows = stretch.map(([row]) => row);
    const leads = body.children.find((child) => child.part && child.worded) === rows[0];
    sortAsShown(rows);
    const header = leads ? headerOf(body, lines[0] ?? []) : undefined;
    return { root: header?.parent ?? body, rows: header ? [header, ...rows] : rows, native: false };
  });
}

/** A CSS grid has cells and no rows, so it is given some. */
function gridOfCells(scene: Scene, root: Part): Grid | undefined {
  const cells = root.children.filter(isBox);
  if (hasLooseText(root) || !isLow(cells)) return undefined;
  const width = cells.findIndex((cell, index) => index > 0 && cell.rect.left === cells[0]?.rect.left);
  if (width < 2 || cells.length < width * FEWEST_ROWS || cells.length % width !== 0) return undefined;
  const lines = Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));
  if (!lines.every((line) => liesInARow(line) && linesUp(line, lines[0] ?? [])) || !holdsData(scene, lines))
    return undefined;
  const rows = lines.map((line) => {
    const [first, last] = [line[0] as Part, line.at(-1) as Part];
    const row = new Part(first.element, root, root.frame);
    row.children.push(...line);
    const rect = union(first.rect, last.rect);
    const worded = line.some((cell) => cell.worded);
    return Object.assign(row, {
      display: "block",
      cells: line,
      order: first.order,
      lastOrder: last.lastOrder,
      rect,
      worded,
    });
  });
  root.children.length = 0;
  for (const row of rows) root.children.push(row);
  return { root, rows, native: false };
}

export function findPlainGrids(scene: Scene): Grid[] {
  const grids: Grid[] = [];
  const added = new Map<Part | undefined, Part>();
  let row: Part | undefined;
  for (const part of scene.geometry ? scene.parts : []) {
    if (row?.holds(part)) continue;
    if (part.cells || part.code || part.tag === "pre" || part.control?.evidence === "strong") row = part;
    else if (part.worded && part.children.length >= FEWEST_ROWS && !part.svg) {
      const ofRows = gridsOfRows(scene, part);
      const ofCells = ofRows.length === 0 && part.display.endsWith("grid") && gridOfCells(scene, part);
      grids.push(...(ofCells ? [ofCells] : ofRows));
      for (const each of ofCells ? ofCells.rows : []) added.set(each.cells?.[0], each);
    }
  }
  if (added.size > 0)
    scene.parts = scene.parts.flatMap((part) => (added.has(part) ? [added.get(part) as Part, part] : part));
  return grids;
}
