// Text that leaves no mark: transparent, or in the colour of what is behind it.

import { blend, type Color, difference, parseColor, WHITE } from "../color.ts";
import type { Rect } from "../layout/index.ts";
import { encloses, holdsPoint, inset, middleOf, overlaps } from "../rect.ts";
import type { Paint } from "../scene/marks.ts";
import type { Part, Run } from "../scene/part.ts";
import { canvasColor } from "./canvas.ts";
import { FAINTEST } from "./elements.ts";
import { mayLieBehindAncestors } from "./occlusion.ts";
import { comparePaint } from "./paint-order.ts";
import { gradientColors, isCanvas, opacityBeside, type Paints } from "./paints.ts";
import { lengthOf } from "./unmeasured.ts";

/** The least difference in a colour channel that can be read. */
const LEAST_CONTRAST = 12;

export function inkOf(part: Part): Color | undefined {
  if (!part.svg) return parseColor(part.style("-webkit-text-fill-color")) ?? parseColor(part.style("color"));
  const fill = part.style("fill") === "none" ? { ...WHITE, alpha: 0 } : parseColor(part.style("fill"));
  return fill && { ...fill, alpha: fill.alpha * Number(part.style("fill-opacity") || 1) };
}

export function isInkless(part: Part, ink: Color): boolean {
  return ink.alpha * part.opacity < FAINTEST && !isOutlined(part, undefined) && !isCutFromBackground(part);
}

/** A shadow or stroke that stands out draws the letters, whatever their own colour. */
function isOutlined(part: Part, behind: Color | undefined): boolean {
  const stroked = part.svg ? part.sets("stroke") : Number.parseFloat(part.style("-webkit-text-stroke-width")) > 0;
  const stroke = stroked ? [part.style(part.svg ? "stroke" : "-webkit-text-stroke-color")] : [];
  const shadows = part.sets("text-shadow") ? (part.style("text-shadow").match(/[a-z]+\([^()]*\)/g) ?? [""]) : [];
  return [...stroke, ...shadows].map(parseColor).some((color) => {
    if (!color || !behind) return color?.alpha !== 0;
    return standsOut(color, part.opacity, behind);
  });
}

function isCutFromBackground(part: Part): boolean {
  for (let at: Part | undefined = part; at; at = at.parent) {
    if (!`${at.style("background-clip")}${at.style("-webkit-background-clip")}`.includes("text")) continue;
    if (at.sets("background-image") || parseColor(at.style("background-color"))?.alpha) return true;
  }
  return false;
}

function contrast(ink: Color, opacity: number, behind: Color): number {
  return difference(blend(ink, Math.min(1, opacity), behind), behind);
}

const standsOut = (ink: Color, opacity: number, behind: Color): boolean =>
  contrast(ink, opacity, behind) >= LEAST_CONTRAST;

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

/** Without geometry, only a background that an ancestor sets for text in its own flow is sure to lie behind it. */
export function matchesAncestorBackground(part: Part, ink: Color): boolean {
  let depth = 0;
  for (let at: Part | undefined = part; at && depth++ < 32; at = at.parent) {
    if (at.sets("background-image")) return false;
    const color = parseColor(at.style("background-color"));
    if (color?.alpha) return color.alpha === 1 && !standsOut(ink, 1, color) && !isOutlined(part, color);
    if (at.position !== "static") return false;
    if (at.isRoot)
      return (
        depth <= 4 &&
        !standsOut(ink, 1, WHITE) &&
        !at.sets("color-scheme", "normal") &&
        part.style("color") !== at.style("color")
      );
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
