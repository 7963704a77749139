import type { Element } from "domhandler";
import type { Style } from "./cascade.ts";
import { pixels } from "./media.ts";

/** No page means to show what it moves this many pixels off its edge. */
const FAR = 900;
/** Nothing can be read in a box or a font of this many pixels. */
export const TINY = 2;

const isPositioned = (style: Style): boolean => style.position === "absolute" || style.position === "fixed";
const isAnimated = (style: Style): boolean => !/^(none|$)/.test(style["animation-name"] ?? style.animation ?? "");
const numbersIn = (value = ""): string[] => value.match(/-?[\d.]+[a-z%]*/g) ?? [];

function isUndisplayed(style: Style, { name, attribs }: Element): boolean {
  if (style.display === "none" || style["content-visibility"] === "hidden") return true;
  const hiddenByDefault = "hidden" in attribs || "popover" in attribs || (name === "dialog" && !("open" in attribs));
  // The children of these only stand in for them in a browser that lacks them.
  const isFallback = /^(iframe|video|audio|canvas|object)$/.test(name);
  return isFallback || attribs.hidden === "until-found" || (hiddenByDefault && !style.display);
}

/** What fades in by itself is shown. */
function isTransparent(style: Style): boolean {
  const opacity = style.opacity ?? /opacity\((.*?)\)/.exec(style.filter ?? "")?.[1] ?? "1";
  return Number.parseFloat(opacity) / (opacity.endsWith("%") ? 100 : 1) < 0.05 && !isAnimated(style);
}

function isClippedAway(style: Style): boolean {
  const [top = 0, right, bottom, left = 0] = numbersIn(style.clip).map(pixels);
  const rectangle = right !== undefined && bottom !== undefined && Math.min(right - left, bottom - top) <= TINY;
  const path = /^(inset\(\s*([5-9]\d|100)%\s*\)|inset\([^)]*100%|circle\(\s*0[a-z%]*[ )]|polygon\([0px%, ]+\))/;
  return (rectangle && isPositioned(style)) || (path.test(style["clip-path"] ?? "") && !isAnimated(style));
}

function isSqueezed(style: Style): boolean {
  const clips = (axis: string): boolean => /hidden|clip|auto|scroll/.test(style[`overflow-${axis}`] ?? "");
  const isTiny = (size: string): boolean => pixels(style[size]) <= TINY || pixels(style[`max-${size}`]) <= TINY;
  // No height but a padding in per cent is an old way to give a box a fixed shape.
  const isShaped = [style.padding, style["padding-top"], style["padding-bottom"]].some((value) =>
    /[1-9]\d*%/.test(value ?? ""),
  );
  return (clips("x") && isTiny("width")) || (clips("y") && isTiny("height") && !isShaped);
}

function isShrunk(style: Style): boolean {
  const scale = /scale[xy]?\((.*?)\)/.exec(style.transform ?? "")?.[1] ?? style.scale;
  return numbersIn(scale).some((factor) => Math.abs(Number.parseFloat(factor)) < 0.05) && !isAnimated(style);
}

function isMovedAway(style: Style): boolean {
  const moves = isPositioned(style) || style.position === "relative";
  const translation = numbersIn(/translate(?:[xy]|3d)?\((.*?)\)/.exec(style.transform ?? "")?.[1]);
  const offsets = [
    style["margin-left"],
    style["margin-top"],
    ...translation,
    ...(moves ? [style.left, style.top] : []),
  ];
  const isFarRight = moves && (pixels(style.left) >= 5 * FAR || Math.abs(pixels(style.right)) >= 5 * FAR);
  return isFarRight || offsets.some((offset) => pixels(offset) <= -FAR);
}

/** The ways to hide an element with all that it holds, which need no layout to tell. */
const WAYS = [isUndisplayed, isTransparent, isClippedAway, isSqueezed, isShrunk, isMovedAway];

export function hidesAll(style: Style, element: Element): boolean {
  return WAYS.some((way) => way(style, element));
}

export function isIndentedAway(indent: string): boolean {
  return pixels(indent) <= -FAR || /^-?\d{3,}%/.test(indent);
}
