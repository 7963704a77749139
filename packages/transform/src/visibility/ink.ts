// Text that leaves no mark: transparent, or in the colour of what is behind it.

import {
  contrast,
  inkOf,
  isCutFromBackground,
  isInkless,
  isOutlined,
  LEAST_CONTRAST,
  lengthOf,
  standsOut,
} from "@itb/markup/hiding";
import { blend, type Color, difference, parseColor } from "../color.ts";
import type { Rect } from "../layout/index.ts";
import { encloses, holdsPoint, inset, middleOf, overlaps } from "../layout/rect.ts";
import type { Paint } from "../scene/marks.ts";
import type { Part, Run } from "../scene/part.ts";
import { canvasColor } from "./canvas.ts";
import { FAINTEST } from "./elements.ts";
import { mayLieBehindAncestors } from "./occlusion.ts";
import { comparePaint } from "./paint-order.ts";
import { gradientColors, isCanvas, opacityBeside, type Paints } from "./paints.ts";

/** Whether a line of text has the colour of all that is painted behind it. In doubt it has not. */
export function isCamouflaged(run: Run, line: Rect, ink: Color, paints: Paints): boolean {
  const part = run.parent;
  const { color: behind, fade } = groundOf(run, line, paints);
  if (!behind || contrast(ink, part.opacity / fade, behind) * fade >= LEAST_CONTRAST) return false;
  return !isOutlined(part, behind) && !isCutFromBackground(part) && !hasUnknownGround(part, line);
}

/** The colour behind a line, unless that is a picture or not one colour; and the opacity that fades the two together. */
function groundOf(run: Run, line: Rect, paints: Paints): { color: Color | undefined; fade: number } {
  let color = canvasColor(run.parent);
  let fade = 1;
  for (const paint of paintsBehind(run, line, paints)) {
    const { part } = paint;
    if (paint.picture && !part.holds(run)) color = undefined;
    else if (liesUnder(paint, run, line)) {
      if (paint.color?.alpha === 1 && opacityBeside(part, run) === 1) fade = part.opacity;
      color = paintOver(color, paint, Math.min(1, part.opacity / fade));
    } else if (paint.image || !color || !paint.color || standsOut(paint.color, part.opacity, color)) color = undefined;
  }
  return { color, fade };
}

/** Whether the whole line lies on a paint, and not only some of it. */
function liesUnder({ part, area }: Paint, run: Run, line: Rect): boolean {
  if (!part.holds(run)) return encloses(area, inset(line, 2, 0), 1);
  return part.anchor !== run.parent.contentAnchor || isCanvas(part) || holdsPoint(area, middleOf(line));
}

function paintOver(below: Color | undefined, paint: Paint, opacity: number): Color | undefined {
  const over = (ground: Color | undefined, top: Color): Color | undefined =>
    top.alpha * opacity === 1 ? top : ground && blend(top, opacity, ground);
  const color = paint.color ? over(below, paint.color) : below;
  if (!paint.image) return color;
  const [first, ...rest] = gradientColors(paint) ?? [];
  const even = first && rest.every((stop) => stop.alpha === first.alpha && difference(stop, first) < LEAST_CONTRAST);
  return even ? over(color, first) : undefined;
}

/** Lowest first, and none from behind an ancestor's opaque background. */
function paintsBehind(run: Run, line: Rect, paints: Paints): Paint[] {
  const anchor = run.parent.contentAnchor;
  const found = paints.at(line, (part) => part.anchor === anchor && !part.holds(run));
  const others = found.length;
  let slides = false;
  let inBlock = false;
  for (let at: Part | undefined = run.parent; at; at = at.parent) {
    // An inline box paints nothing behind a block that splits it.
    const paint = inBlock && at.display === "inline" ? undefined : paints.of(at);
    if (at.display !== "inline" && at.display !== "contents") inBlock = !at.display.startsWith("inline");
    slides = at.anchor !== anchor;
    if (!paint || !(slides || overlaps(paint.area, line))) continue;
    found.push(paint);
    if (paint.color?.alpha === 1 && liesUnder(paint, run, line) && !mayLieBehindAncestors(run)) break;
  }
  if (anchor && slides)
    found.push(...paints.at(anchor.rect, (part) => part.anchor === anchor.anchor && !part.holds(run)));
  if (others === 0 && !slides && !mayLieBehindAncestors(run)) return found.reverse();
  const rank = ({ part }: Paint): number => (isCanvas(part) && !part.frame.host ? 0 : 1);
  const below = found.filter((paint) => rank(paint) === 0 || comparePaint(paint.part, run) < 0);
  return below.sort((a, b) => rank(a) - rank(b) || comparePaint(a.part, b.part));
}

/** Grounds and effects whose shape is unknown: inset shadows, wide borders, filters, and pseudo-elements in the flow. */
function hasUnknownGround(part: Part, line: Rect): boolean {
  for (let at: Part | undefined = part; at; at = at.parent) {
    const { element, frame } = at;
    if (at.sets("mix-blend-mode", "normal") || at.sets("backdrop-filter") || at.sets("border-image-source"))
      return true;
    const isGround = parseColor(at.style("background-color"))?.alpha === 1 && encloses(at.rect, line);
    // Such a filter recolours the text, but not a ground that lies outside its element.
    if (at.filtered && !isGround && !at.isRoot && /invert|brightness|contrast/.test(at.style("filter"))) return true;
    if (at.style("filter").includes("drop-shadow") || (at.style("box-shadow").includes("inset") && !at.isRoot))
      return true;
    if (Number.parseFloat(at.style("border-top-width")) > 8 || Number.parseFloat(at.style("border-bottom-width")) > 8)
      return true;
    for (const pseudo of ["::before", "::after"] as const) {
      const style = (property: string): string => frame.layout.style(element, property, pseudo);
      const placed = at.children.find((child): child is Part => child.part && child.pseudo === pseudo);
      if (/^(none|normal|)$/.test(style("content")) || (placed && !overlaps(placed.rect, line))) continue;
      if (parseColor(style("background-color"))?.alpha || style("background-image") !== "none") return true;
    }
    if (isGround) break;
  }
  return false;
}

/** A field draws its own text, on its own background. */
export function hidesItsValue(field: Part): boolean {
  const ink = inkOf(field);
  if (!ink || field.opacity < FAINTEST) return false;
  if (lengthOf(field.style("font-size")) < 3 || isInkless(field, ink)) return true;
  const ground = parseColor(field.style("background-color"));
  return (
    ground?.alpha === 1 && !field.sets("background-image") && !standsOut(ink, 1, ground) && !isOutlined(field, ground)
  );
}
