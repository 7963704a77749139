// What lies under an opaque element.

import type { Rect } from "../layout/index.ts";
import { encloses, heightOf, inset, intersection, isEmpty, rectAt, subtract, widthOf } from "../layout/rect.ts";
import type { Paint } from "../scene/marks.ts";
import { inherits, type Part, type Run, toTop } from "../scene/part.ts";
import { FRAMES, MEDIA } from "../scene/tags.ts";
import { comparePaint, levelOf } from "./paint-order.ts";
import { gradientColors, isCanvas, opacityBeside, type Paints } from "./paints.ts";

const OPAQUE = 0.96;
const MOST_PIECES = 64;

/** Of a higher pile, the top is asked first, and what lies deep in it mostly not at all. */
const LOW_PILE = 24;

/** The rectangles in which something opaque is painted over a part or a run. */
export function coversOf(thing: Part | Run, area: Rect, paints: Paints): Rect[] {
  const covers: Rect[] = [];
  const anchor = thing.part ? thing.anchor : thing.parent.contentAnchor;
  const pile = paints.partsAt(area);
  let open = pile.length > LOW_PILE ? [area] : undefined;
  if (open) pile.sort((a, b) => b.order - a.order);
  const isBehind = mayLieBehindAncestors(thing);
  for (const part of pile) {
    const paint = mayCover(part, thing, isBehind) && paints.of(part);
    if (!paint || (part.anchor !== anchor && !coversAllOf(anchor, paint))) continue;
    if (!mayBeOpaque(paint) || comparePaint(part, thing) < 0 || !isOpaque(paint, area)) continue;
    if (part.anchor !== anchor) return [area];
    paint.solid ??= solidAreas(paint);
    for (const solid of paint.solid) {
      open &&= without(open, solid);
      if (encloses(solid, area) || open?.length === 0) return [area];
      covers.push(solid);
    }
  }
  return covers;
}

function mayCover(part: Part, thing: Part | Run, mayLieBehind: boolean): boolean {
  const isAround = part.holds(thing);
  if ((isAround && !mayLieBehind) || opacityBeside(part, thing) < OPAQUE) return false;
  if (isCanvas(part)) return !!part.frame.host && !part.frame.host.holds(thing);
  return isAround ? !FRAMES.has(part.tag) : !(thing.part && thing.holds(part));
}

/** What slides past a thing hides it only by covering the whole viewport or box that the thing scrolls in. */
function coversAllOf(anchor: Part | undefined, { area }: Paint): boolean {
  if (anchor?.isRoot) return encloses(area, anchor.frame.view);
  return !!anchor && (!!anchor.scroll || anchor.position === "fixed") && encloses(area, anchor.rect);
}

/** What is left of a rectangle outside all covers. */
export function uncovered(rect: Rect, covers: Rect[]): Rect[] {
  let pieces = [rect];
  for (const cover of covers) pieces = without(pieces, cover);
  return pieces;
}

function without(pieces: Rect[], cover: Rect): Rect[] {
  if (pieces.length > MOST_PIECES) return pieces;
  const left: Rect[] = [];
  for (const piece of pieces) subtract(piece, cover, left);
  return left;
}

/** Only a negative z-index puts a thing behind its ancestor's background. */
export function mayLieBehindAncestors(thing: Part | Run): boolean {
  return inherits(thing.part ? thing : thing.parent, "mayLieBehindAncestors", isSunken);
}

const isSunken = (part: Part): boolean => !!part.parent && part.position !== "static" && levelOf(part) < 0;

function mayBeOpaque({ part, color, image }: Paint): boolean {
  return (color?.alpha ?? 0) >= OPAQUE || !!image || MEDIA.has(part.tag);
}

function isOpaque(paint: Paint, area: Rect): boolean {
  const { part, color, image } = paint;
  if ((color?.alpha ?? 0) >= OPAQUE) return true;
  if (image && /\.jpe?g["?#]|image\/jpeg/i.test(image))
    return /cover|100% 100%/.test(part.style("background-size")) || part.style("background-repeat") === "repeat";
  if (image) return gradientColors(paint)?.every((stop) => stop.alpha >= OPAQUE) ?? false;
  const { view, scaleX, scaleY, layout } = part.frame;
  const over = intersection(area, paint.area);
  const own = rectAt(
    (over.left - view.left) / scaleX,
    (over.top - view.top) / scaleY,
    widthOf(over) / scaleX,
    heightOf(over) / scaleY,
  );
  return layout.geometry?.isOpaque(part.element, own) ?? false;
}

export function isTurned(part: Part): boolean {
  return (
    part.sets("rotate") ||
    !/^(none|matrix\([^,]+, 0, 0, .*|matrix3d\([^,]+, 0, 0, 0, 0, .*)?$/.test(part.style("transform"))
  );
}

function isCutOut(part: Part): boolean {
  return part.shaped && (part.sets("mask-image") || !part.style("clip-path").startsWith("inset"));
}

/** A mask over the whole viewport mostly fades its edges, and leaves what lies in it as it is. */
function distorts(part: Part): boolean {
  return (
    isTurned(part) || (isCutOut(part) && !encloses(part.rect, part.frame.view)) || part.sets("mix-blend-mode", "normal")
  );
}

/** Where a paint surely fills its box: not in round corners, and nowhere if it is turned, shaped or blended. */
function solidAreas({ part, area }: Paint): Rect[] {
  if (isCutOut(part) || inherits(part, "isDistorted", distorts)) return [];
  const { geometry } = part.frame.layout;
  if (part.display === "inline" && !part.pseudo && geometry) {
    return geometry.fragments(part.element).map((line) => intersection(toTop(part.frame, line), area));
  }
  const corner = part.style("border-top-left-radius");
  const side = Math.min(widthOf(part.rect), heightOf(part.rect));
  const radius = Math.min(side / 2, (Number.parseFloat(corner) || 0) * (corner.endsWith("%") ? side / 100 : 1));
  if (radius < 3) return [area];
  const insets = [
    inset(part.rect, radius, 0),
    inset(part.rect, 0, radius),
    inset(part.rect, radius * 0.3, radius * 0.3),
  ];
  return insets.map((rect) => intersection(rect, area)).filter((rect) => !isEmpty(rect));
}
