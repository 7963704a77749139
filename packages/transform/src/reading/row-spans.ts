import type { Part } from "../scene/part.ts";

const MOST_COLUMNS = 1000;

function spanOf(cell: Part, name: "rowspan" | "colspan"): number {
  return Math.max(1, Number.parseInt(cell.attribute(name) ?? "", 10) || 1);
}

/** Keeps the cells of a row under their headers, where a cell of a row above reaches down into it. */
export class RowSpans {
  /** For each group of rows, how many more rows each column is taken for. Rows must be asked for in their order. */
  private readonly taken = new Map<Part | undefined, number[]>();

  /** Its cells, with a gap for each such column that comes before one of them. */
  withGaps(row: Part, cells: Part[]): (Part | undefined)[] {
    const above = this.taken.get(row.parent) ?? [];
    const below = above.map((rows) => rows - 1);
    const placed: (Part | undefined)[] = [];
    let column = 0;
    for (const cell of cells) {
      for (; (above[column] ?? 0) > 0; column++) placed.push(undefined);
      placed.push(cell);
      const [rows, end] = [spanOf(cell, "rowspan"), Math.min(MOST_COLUMNS, column + spanOf(cell, "colspan"))];
      for (; column < end; column++) if (rows > 1) below[column] = rows - 1;
    }
    this.taken.set(row.parent, below);
    return placed;
  }
}
