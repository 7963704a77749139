// The ways in which style alone hides an element with all that is in it.
import { isOutOfFlow, lengthOf, type StyledBox, sets, shareOf } from "./box.ts";
import { clipPathBounds, clipRect } from "./clip-shapes.ts";
import { colorsIn } from "./color.ts";
import { isOffScreen } from "./offscreen.ts";
import { leastScaleOf, transformOf } from "./transforms.ts";

/** Below this share, even black on white leaves no mark that can be read. */
export const FAINTEST = 0.045;
/** Nothing can be read through a slit of this many pixels, or at this scale. */
const [SLIT, LEAST_SCALE] = [3, 0.05];
const ANY_BOX = { left: 0, top: 0, right: 1000, bottom: 1000 };

/** Its own, without that of its ancestors. */
export function opacityOf(box: StyledBox, filtered: boolean = sets(box, "filter")): number {
  const own = box.style("opacity");
  let opacity = own === "1" || own === "" ? 1 : shareOf(own);
  if (filtered)
    for (const [, amount = "1"] of box.style("filter").matchAll(/opacity\(([^)]+)\)/g)) opacity *= shareOf(amount);
  return Number.isNaN(opacity) ? 1 : opacity;
}

export function isMaskedOut(box: StyledBox): boolean {
  if (!sets(box, "mask-image")) return false;
  if (/^0(px|%)?( |$)[^,]*$|^[^,]* 0(px|%)?$/.test(box.style("mask-size"))) return true;
  const mask = box.style("mask-image");
  if (!mask.includes("gradient(") || mask.includes("url(")) return false;
  const colors = colorsIn(mask);
  return colors.length > 0 && colors.every((color) => color?.alpha === 0);
}

/** The back of a card that flips. */
export function isTurnedAway(box: StyledBox): boolean {
  if (box.display === "inline" || box.style("backface-visibility") !== "hidden") return false;
  let { facing } = transformOf(box);
  for (let at = box.parent; at?.style("transform-style") === "preserve-3d"; at = at.parent)
    facing *= transformOf(at).facing;
  return facing < 0;
}

/** Its box shows, but not its content. */
export function skipsContent(box: StyledBox): boolean {
  if (box.display === "inline" || box.style("content-visibility") !== "hidden") return false;
  return !/^(contents|table-row)/.test(box.display);
}

function isClippedToNothing(box: StyledBox): boolean {
  const clips = [
    clipPathBounds(box.style("clip-path"), ANY_BOX),
    isOutOfFlow(box) && clipRect(box.style("clip"), ANY_BOX),
  ];
  return clips.some((clip) => clip && Math.min(clip.right - clip.left, clip.bottom - clip.top) <= SLIT);
}

function isCollapsed(box: StyledBox): boolean {
  if (/^(inline|table.*)$/.test(box.display) && !isOutOfFlow(box)) return false;
  const clips = (axis: string): boolean =>
    sets(box, `overflow-${axis}`, "visible") || /paint|strict|content/.test(box.style("contain"));
  const isSlit = (size: string): boolean =>
    (lengthOf(box.style(`max-${size}`)) <= SLIT ||
      (lengthOf(box.style(size)) <= SLIT && !sets(box, "flex-grow", "0"))) &&
    !(Number.parseFloat(box.style(`min-${size}`)) > SLIT);
  // Padding keeps open a box of no height, which is how pictures and players keep their proportions.
  const padded = (): boolean =>
    ["top", "bottom"].some((side) => Number.parseFloat(box.style(`padding-${side}`)) > SLIT);
  return (isSlit("height") && clips("y") && !padded()) || (isSlit("width") && clips("x"));
}

/** What a layout would measure, told from the usual ways to bring it about. */
const UNMEASURED_RULES: [reason: string, applies: (box: StyledBox) => boolean][] = [
  ["clipped to nothing", isClippedToNothing],
  ["collapsed", isCollapsed],
  ["off the screen", isOffScreen],
  ["scaled to nothing", (box) => leastScaleOf(box) < LEAST_SCALE],
];

/** Why a box that nothing has laid out would take no room on the screen. */
export function whyOutOfSight(box: StyledBox): string | undefined {
  if (box.display === "contents" || box.tag === "html" || box.tag === "body") return undefined;
  for (const [reason, applies] of UNMEASURED_RULES) if (applies(box)) return reason;
  return undefined;
}

/** Whether nothing in a box shows, by any of these rules. */
export function isBoxHidden(box: StyledBox): boolean {
  if (box.display === "none" || box.opacity < FAINTEST) return true;
  return isMaskedOut(box) || isTurnedAway(box) || whyOutOfSight(box) !== undefined;
}
