import type { Column, ItemPattern, ListAddress } from "./sheet.ts";
import type { Rect, Shown } from "./shown.ts";

export interface Cell {
  column: string;
  /** Several, where a row has any number of a thing, such as labels. */
  parts: Shown[];
}

export interface ListRow {
  /** Its element; with pinned columns, one of several. */
  shown: Shown;
  rect: Rect;
  index?: number;
  cells: Cell[];
}

/** A table, grid or list of repeated items, as it shows now. */
export interface List {
  kind: ListAddress["kind"];
  root: Shown;
  items?: ItemPattern[];
  columns: Column[];
  rows: ListRow[];
  promised?: number;
}
