// Which parts `read` writes as a table, or as a listing, that are not one in the markup.
import { textOfCode } from "../reading/code.ts";
import { cellsOf, isRow } from "../reading/structure.ts";
import { isCode } from "../scene/fonts.ts";
import type { Grid } from "../scene/marks.ts";
import type { Part } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { runsIn } from "../scene/text.ts";

/** The lines of a table of code, such as a review's. A Markdown table would fold their indents. */
export function listingOf(scene: Scene, { rows }: Grid): string | undefined {
  const endsInCode = (row: Part): boolean => {
    const runs = runsIn(scene, cellsOf(row).findLast((cell) => cell.worded) ?? row, 0);
    return runs.some((run) => isCode(run.parent));
  };
  const sample = rows.slice(0, 50);
  if (sample.filter(endsInCode).length <= sample.length * 0.6 || !rows.every((row) => isRow(row))) return undefined;
  const textOf = (cell: Part): string => {
    const keeps = runsIn(scene, cell, 0).some((run) => isCode(run.parent));
    return keeps ? codeIn(cell).replace(/\n/g, " ").trimEnd() : textOfCode(cell).replace(/\s+/g, " ").trim();
  };
  const lines = rows.map((row) => cellsOf(row).map(textOf));
  const isListing = lines.some((cells) => cells.some((text) => /^(\t| {2})|^[-+]$/.test(text)));
  return isListing ? lines.map((cells) => cells.join(" | ")).join("\n") : undefined;
}

/** Without the markup's own white space around the code. */
function codeIn(part: Part): string {
  if (isCode(part)) return textOfCode(part);
  return part.children.map((child) => (child.part ? codeIn(child) : child.inked ? child.text.trim() : "")).join("");
}
