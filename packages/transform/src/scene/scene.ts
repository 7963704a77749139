import type { FlatTree } from "../dom/flat-tree.ts";
import type { Geometry, Layout, Rect } from "../layout/index.ts";
import type { Part, PlacedDocument, Run } from "./part.ts";

export interface SceneOptions {
  /** The whole page, as it would show when scrolled through. */
  full?: boolean;
  /** With `full`: read only as much as is needed to judge one element. Its path leads from it up to the top. */
  around?: { path: Element[]; rect: Rect };
  /** The part of the viewport that shows, where the document is itself in a frame. */
  clip?: Rect;
  /** The parts of it that the page around the frame paints over. */
  covers?: Rect[];
  /** Keep what lies under a modal's backdrop, marked as `behindBackdrop`. */
  throughBackdrop?: boolean;
  /** Stop after about this many characters and elements; with `around`, of those in its element. */
  limit?: number;
  /** The time, as `Date.now` gives it, at which to give up. */
  deadline?: number;
  debug?: (line: string) => void;
}

/** What one reading of a page has visited, and what of it shows. */
export interface Scene {
  options: SceneOptions;
  layout: Layout;
  geometry: Geometry | undefined;
  flat: FlatTree;
  frame: PlacedDocument;
  root?: Part;
  /** Both in tree order. */
  parts: Part[];
  runs: Run[];
  partOf: Map<Element, Part>;
  /** Where elements lie that were left out unseen, but may still take clicks. */
  invisibleHitAreas: Rect[];
  /** Fields that were left out unseen. */
  unseenInputs: Part[];
  /** What lies outside need not be visited. Absent where everything is. */
  window?: Rect;
  /** The place in tree order at which the limit was reached. What follows is visited only if it may cover the rest. */
  cutAt?: number;
}
