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
  | "said"
  | "added"
  | "changed"
  | "removed";

/**
 * Structure that the outline and the diff need. The XML prints its content but no tag.
 * - `block`: one line of the outline. A `text` holds only blocks, which the XML joins with " - ".
 *   Attributes: `heading` (1 to 6), `pre` (keeps its lines).
 * - `group`: a landmark, menu, table or list. Attributes: `role`, `label`.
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
}

export interface Snapshot extends SnapshotNode {
  tag: "viewport";
}
