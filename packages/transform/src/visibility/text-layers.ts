// A viewer paints a page on a canvas, and lays its words over it in no colour, so that they can be selected.
import type { Rect } from "../layout/index.ts";
import { encloses, heightOf, rectAt, widthOf } from "../layout/rect.ts";
import type { Part, Run } from "../scene/part.ts";
import type { Showing } from "./text-cut.ts";

const SLACK = 4;

/** The box around a run that lies over all of a canvas beside it. Its `canvas` is set. */
export function layerAround(run: Run, canvases: Part[]): Part | undefined {
  for (let at: Part | undefined = run.parent, level = 0; at?.parent && level < 8; at = at.parent, level++) {
    const layer: Part = at;
    layer.canvas ??= canvases.find(
      (canvas) =>
        layer.outOfFlow &&
        !layer.holds(canvas) &&
        [canvas.parent, canvas.parent?.parent].includes(layer.parent) &&
        Math.hypot(canvas.rect.left - layer.rect.left, canvas.rect.top - layer.rect.top) <= SLACK * 2 &&
        encloses(layer.rect, canvas.rect, SLACK * 2),
    );
    if (layer.canvas) return layer;
  }
  return undefined;
}

/** How much of a line has ink under it, in stretches that are wider than any space. */
export function inkUnder(canvas: Part, line: Rect): Showing {
  const { view, scaleX, scaleY, layout } = canvas.frame;
  const count = Math.min(200, Math.max(1, Math.floor(widthOf(line) / (2 * heightOf(line)))));
  const width = widthOf(line) / count;
  let inked = 0;
  for (let index = 0; index < count; index++) {
    const [left, top] = [line.left + index * width - view.left, line.top - view.top];
    const stretch = rectAt(left / scaleX, top / scaleY, width / scaleX, heightOf(line) / scaleY);
    if (layout.geometry?.hasInk?.(canvas.element, stretch)) inked++;
  }
  return inked === count ? "all" : inked > 0 ? "some" : "none";
}
