import { viewOf } from "../controls/aim.ts";
import type { Rect } from "../layout/index.ts";
import { heightOf, intersection, isEmpty, rectAt, toBox, widthOf } from "../layout/rect.ts";
import type { PlacedDocument } from "../scene/part.ts";
import type { Box } from "../tree.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";

/** Where the corner of a frame's viewport lies in ours. */
export interface FrameView {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  /** What shows of the frame's viewport, in its own pixels; absent if nothing does. */
  clip?: Box;
  /** What is painted over that, in the same pixels. */
  covers?: Box[];
}

export function frameViewIn(
  tree: LayoutTree,
  frame: Element,
  { view, scaleX, scaleY }: Pick<PlacedDocument, "view" | "scaleX" | "scaleY">,
): FrameView {
  const part = tree.partOf.get(frame);
  const shown = part?.figure && intersection(view, viewOf(tree, part));
  const placement = { x: view.left, y: view.top, scaleX, scaleY };
  if (!shown || isEmpty(shown)) return placement;
  const inFrame = (rect: Rect): Box => {
    const [left, top] = [(rect.left - view.left) / scaleX, (rect.top - view.top) / scaleY];
    return toBox(rectAt(left, top, widthOf(rect) / scaleX, heightOf(rect) / scaleY));
  };
  return { ...placement, clip: inFrame(shown), covers: tree.judge.coversOf(part, shown).map(inFrame) };
}
