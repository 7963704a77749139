// Tables that have cells and no rows: a CSS grid, or cells that are each put in their place.
import { fieldsOf } from "./fields.ts";
import type { List } from "./list.ts";
import { heightOf, type Shown, styleOf, unionOf } from "./shown.ts";
import { headingText, looksLikeHeader } from "./tables.ts";

function linesOf(root: Shown): Shown[][] {
  const cells = root.children.filter(({ rect }) => heightOf(rect) > 0).sort((a, b) => a.rect.top - b.rect.top);
  const lines: Shown[][] = [];
  for (const cell of cells) {
    const line = lines.at(-1);
    if (line && cell.rect.top < unionOf(line).bottom - 2) line.push(cell);
    else lines.push([cell]);
  }
  return lines.map((line) => line.sort((a, b) => a.rect.left - b.rect.left));
}

/** Cards in a grid have several parts each, and a gallery has the same kind of thing in every column. */
export function isCellGrid(root: Shown): boolean {
  const [first] = root.children;
  if (
    !first ||
    root.children.length < 6 ||
    !(styleOf(root).display.endsWith("grid") || styleOf(first).position === "absolute")
  )
    return false;
  const filled = root.children.filter((cell) => cell.filled);
  if (
    filled.filter((cell) => fieldsOf(cell).length > 1).length * 2 > filled.length ||
    filled.every((cell) => cell.control)
  )
    return false;
  const lines = linesOf(root);
  return lines.length > 1 && lines.every((line) => line.length > 1 && line.length === lines[0]?.length);
}

export function readCellGrid(root: Shown): List {
  const lines = linesOf(root);
  const [first = [], second = []] = lines;
  const header = looksLikeHeader(first, second) ? first : [];
  // Placed cells come and go as the grid scrolls sideways. Those of a CSS grid stay, but may be aligned in any way.
  const isPlaced = first[0] !== undefined && styleOf(first[0]).position === "absolute";
  const rankOf = (cell: Shown, place: number): number =>
    isPlaced ? Math.round(cell.rect.left - root.rect.left + root.element.scrollLeft) : place;
  const columns = first.map((cell, place) => ({
    key: String(rankOf(cell, place)),
    rank: rankOf(cell, place),
    name: header.length > 0 ? headingText(cell) : "",
  }));
  const rows = lines.slice(header.length > 0 ? 1 : 0).map((line) => ({
    shown: line[0] as Shown,
    rect: unionOf(line),
    cells: line.map((cell, place) => ({ column: String(rankOf(cell, place)), parts: [cell] })),
  }));
  return { kind: "cells", root, columns, rows };
}
