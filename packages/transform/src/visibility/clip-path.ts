import { clipPathBounds, clipRect } from "@itb/markup/hiding";
import type { Rect } from "../layout/index.ts";
import { intersection } from "../layout/rect.ts";
import type { Part } from "../scene/part.ts";

/** The bounds that a part's `clip-path` and `clip` set to it and to all in it. */
export function ownMask(part: Part): Rect | undefined {
  const path = part.shaped ? clipPathBounds(part.style("clip-path"), part.rect) : undefined;
  const clip = part.outOfFlow ? clipRect(part.style("clip"), part.rect) : undefined;
  return path && clip ? intersection(path, clip) : (path ?? clip);
}
