// What letters are painted with, and whether that stands out.
import { type StyledBox, sets } from "./box.ts";
import { FAINTEST } from "./boxes.ts";
import { blend, type Color, colorsIn, difference, parseColor, WHITE } from "./color.ts";

/** The least difference in a colour channel that can be read. */
export const LEAST_CONTRAST = 12;

export function inkOf(box: StyledBox): Color | undefined {
  if (!box.svg) return parseColor(box.style("-webkit-text-fill-color")) ?? parseColor(box.style("color"));
  const fill = box.style("fill") === "none" ? { ...WHITE, alpha: 0 } : parseColor(box.style("fill"));
  return fill && { ...fill, alpha: fill.alpha * Number(box.style("fill-opacity") || 1) };
}

export function isInkless(box: StyledBox, ink: Color): boolean {
  return ink.alpha * box.opacity < FAINTEST && !isOutlined(box, undefined) && !isCutFromBackground(box);
}

/** A shadow or stroke that stands out draws the letters, whatever their own colour. */
export function isOutlined(box: StyledBox, behind: Color | undefined): boolean {
  const stroked = box.svg ? sets(box, "stroke") : Number.parseFloat(box.style("-webkit-text-stroke-width")) > 0;
  const stroke = stroked ? [box.style(box.svg ? "stroke" : "-webkit-text-stroke-color")] : [];
  const shadows = sets(box, "text-shadow") ? colorsIn(box.style("text-shadow")) : [];
  return [...stroke.map(parseColor), ...shadows].some((color) => {
    if (!color || !behind) return color?.alpha !== 0;
    return standsOut(color, box.opacity, behind);
  });
}

export function isCutFromBackground(box: StyledBox): boolean {
  for (let at: StyledBox | undefined = box; at; at = at.parent) {
    if (!`${at.style("background-clip")}${at.style("-webkit-background-clip")}`.includes("text")) continue;
    if (sets(at, "background-image") || parseColor(at.style("background-color"))?.alpha) return true;
  }
  return false;
}

export function contrast(ink: Color, opacity: number, behind: Color): number {
  return difference(blend(ink, Math.min(1, opacity), behind), behind);
}

export const standsOut = (ink: Color, opacity: number, behind: Color): boolean =>
  contrast(ink, opacity, behind) >= LEAST_CONTRAST;
