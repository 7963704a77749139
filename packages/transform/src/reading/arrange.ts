import type { Grid } from "../scene/marks.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { nameColumns } from "./calendars.ts";
import { findDeclaredGrids } from "./grids.ts";
import { findPlainGrids } from "./plain-grids.ts";
import { measure } from "./structure.ts";
import { virtualRange } from "./virtual-lists.ts";

/** Puts the parts in the order and the rows in which they are read. It is done once, and only where text is written. */
export function arrange(tree: LayoutTree): Grid[] {
  if (tree.grids) return tree.grids;
  const declared = findDeclaredGrids(tree);
  nameColumns(tree);
  tree.grids = [...declared, ...findPlainGrids(tree)];
  const ranged = declared.flatMap(({ root }) => (root.notes ? root : []));
  for (const part of tree.parts) {
    if (part.figure !== "scrollable" || part.control || part.owner || part.holdsCode) continue;
    if (!ranged.some((grid) => grid.holds(part) || part.holds(grid))) part.notes = virtualRange(tree, part);
  }
  measure(tree.parts);
  return tree.grids;
}
