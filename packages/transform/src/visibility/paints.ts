import { type Color, colorsIn, parseColor } from "../color.ts";
import type { Rect } from "../layout/index.ts";
import { intersection, isEmpty } from "../layout/rect.ts";
import { Bands } from "../scene/bands.ts";
import type { Paint, PaintedBox } from "../scene/marks.ts";
import type { Part, Run } from "../scene/part.ts";
import { FRAMES, MEDIA, SVG_SHAPES } from "../scene/tags.ts";

import { frameCanvas } from "./canvas.ts";

function paintOf(part: Part, area: Rect): Paint | undefined {
  if (part.svg && part.tag !== "svg") return SVG_SHAPES.has(part.tag) ? svgPaint(part, area) : undefined;
  const picture = MEDIA.has(part.tag) || FRAMES.has(part.tag) || part.tag === "embed" || part.tag === "object";
  let color = parseColor(part.style("background-color"));
  if (!color?.alpha && part.isRoot) color = frameCanvas(part);
  const image = part.sets("background-image") ? part.style("background-image") : undefined;
  if (!picture && !image && !color?.alpha) return undefined;
  if (part.style("background-clip").includes("text")) return undefined;
  return { part, area, color: color?.alpha ? color : undefined, image, picture };
}

const canvasBodies = new WeakMap<Part, boolean>();

/** The root's background is painted behind the whole page, and so is the body's unless the root has one. */
export function isCanvas(part: Part): boolean {
  const root = part.parent;
  if (part.tag !== "body" || !root) return part.isRoot;
  if (!canvasBodies.has(part)) {
    canvasBodies.set(part, !root.sets("background-color", "rgba(0, 0, 0, 0)") && !root.sets("background-image"));
  }
  return !!canvasBodies.get(part);
}

function svgPaint(part: Part, area: Rect): Paint {
  const fill = part.tag === "rect" ? parseColor(part.style("fill")) : undefined;
  const color = fill && { ...fill, alpha: fill.alpha * Number(part.style("fill-opacity") || 1) };
  return { part, area, color, picture: !color };
}

/** The colours of a paint's gradient, if that fills its box; undefined for any other image. */
export function gradientColors({ part, image = "" }: Paint): Color[] | undefined {
  if (image.includes("url(") || !/^(auto|cover|100% 100%)$/.test(part.style("background-size"))) return undefined;
  const colors = colorsIn(image);
  return colors.length > 0 && colors.every((color) => !!color) ? colors : undefined;
}

/** The boxes of a scene by where they lie. What each paints is asked only when it matters. */
export class Paints {
  private readonly bands = new Bands<PaintedBox>();

  constructor(parts: Part[]) {
    for (const part of parts) {
      if (part.tag === "area" || !part.visible || part.display === "contents") continue;
      const area = isCanvas(part) ? part.clip : intersection(part.rect, part.clip);
      if (isEmpty(area)) continue;
      part.painted = { part, area, paint: undefined };
      this.bands.add(part.painted);
    }
  }

  of(part: Part): Paint | undefined {
    const { painted } = part;
    if (painted && painted.paint === undefined) painted.paint = paintOf(part, painted.area) ?? null;
    return painted?.paint ?? undefined;
  }

  partsAt(rect: Rect): Part[] {
    return this.bands.at(rect).map((painted) => painted.part);
  }

  /** The paints that overlap a rectangle, of the parts that pass a test. */
  at(rect: Rect, test: (part: Part) => boolean): Paint[] {
    const found: Paint[] = [];
    for (const { part } of this.bands.at(rect)) {
      const paint = test(part) && this.of(part);
      if (paint) found.push(paint);
    }
    return found;
  }
}

/** A part's opacity as it bears on a thing: the opacity of a box around both fades them only once they are painted. */
export function opacityBeside(part: Part, thing: Part | Run): number {
  if (part.opacity === 1) return 1;
  let shared: Part | undefined = part;
  while (shared && !shared.holds(thing)) shared = shared.parent;
  return Math.min(1, part.opacity / (shared?.opacity || 1));
}
