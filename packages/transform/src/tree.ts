/** Whole CSS pixels from the top left corner of the top viewport. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Keys are the XML's attribute names. What the XML leaves out is absent. */
export type Attributes = Record<string, string | number | boolean>;

/** The elements that the XML prints. */
export type ElementTag =
  | "viewport"
  | "text"
  | "interactive"
  | "img"
  | "video"
  | "audio"
  | "canvas"
  | "iframe"
  | "scrollable"
  | "dialog"
  | "shape"
  | "del"
  | "ins"
  | "said"
  | "added"
  | "changed"
  | "removed";

/**
 * Structure that the outline and the diff need. The XML prints its content but no tag.
 * - `block`: one line of the outline. A `text` holds only blocks, which the XML joins with " - ".
 *   Attributes: `heading` (1 to 6), `pre` (keeps its lines), `row` (of a table).
 * - `group`: a landmark, menu, table or list. Attributes: `role`, `label`. One that holds only some of its rows
 *   also has `id`, `rows` and `row_count`, and is a `grid` in the XML.
 */
export type StructureTag = "block" | "group";

export interface SnapshotNode {
  tag: ElementTag | StructureTag;
  attributes: Attributes;
  /** Absent where there is no layout, and on the root, structure, events and native dialogs. */
  box?: Box;
  /** Strings are the page's text, unescaped. */
  children: (SnapshotNode | string)[];
  /** Names the DOM node behind it, so that a diff can pair two snapshots of one document. Never printed. */
  key?: number;
  /** The innermost of the root's `sections` that it lies in. Never printed. */
  section?: number;
}

/** A named list, column or section, by which a diff says where something went. */
export interface Section {
  key: number;
  name: string;
  /** The one around it. */
  parent?: number;
}

export interface Snapshot extends SnapshotNode {
  tag: "viewport";
  /** Never printed. */
  sections?: Section[];
}

/** Stands between separate items, as a string of its own beside their words. */
export const JOINER = " - ";

/** The border between cells, or the borders around empty ones. */
export const isBorderText = (text: string): boolean => text.length > 1 && /^ ?\|( \|)* ?$/.test(text);

/** Struck or inserted words, which are part of the text around them. */
export const isEdit = ({ tag }: SnapshotNode): boolean => tag === "del" || tag === "ins";
