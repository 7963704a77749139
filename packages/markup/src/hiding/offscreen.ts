import { SCREEN } from "../css/lengths.ts";
import { isOutOfFlow, lengthOf, type StyledBox, sets, shareOf } from "./box.ts";
import { transformOf } from "./transforms.ts";

/** No page means to show what it moves this many pixels before its start. */
const FAR_BEFORE = -900;
/** Past the end a page can scroll, so only a distance that no layout needs counts. */
const FAR_AFTER = 4500;
/** The row of a carousel is moved by whole slides, and a floated column by a page's width, and both still show. */
const FARTHER_THAN_A_LAYOUT = -9000;

/** A percentage counts only where it could bring a box back, since what it is a share of is unknown. */
function distanceOf(value: string, whole: number): number {
  return (value.endsWith("%") ? Math.max(0, shareOf(value)) * whole : lengthOf(value)) || 0;
}

function offsetOf(box: StyledBox, start: string, end: string, whole: number): number {
  if (box.position !== "relative" && !isOutOfFlow(box)) return 0;
  if (sets(box, start, "auto")) return distanceOf(box.style(start), whole);
  const fromEnd = distanceOf(box.style(end), 0);
  return (isOutOfFlow(box) && fromEnd > 0 ? Math.min(0, FAR_AFTER - fromEnd) : -fromEnd) || 0;
}

function liesInScroller(box: StyledBox): boolean {
  for (let at = box.parent; at; at = at.parent) if (/auto|scroll/.test(at.style("overflow-x"))) return true;
  return false;
}

/** A drawer that waits beside the screen. */
function isBesideScreen(box: StyledBox, x: number, ownX: number): boolean {
  if (box.position !== "fixed") return false;
  if (lengthOf(box.style("left")) <= 0)
    return (ownX <= -1 && x <= 0) || (x < 0 && x + lengthOf(box.style("width")) <= 0);
  return lengthOf(box.style("right")) <= 0 && ownX >= 1 && x >= 0;
}

export function isOffScreen(box: StyledBox): boolean {
  const moved = transformOf(box);
  const margin = (side: string): number => distanceOf(box.style(`margin-${side}`), SCREEN.width);
  const x = offsetOf(box, "left", "right", SCREEN.width) + margin("left") + moved.x;
  const y = offsetOf(box, "top", "bottom", SCREEN.height) + margin("top") + moved.y;
  if (x >= FAR_AFTER) return !liesInScroller(box);
  if (isBesideScreen(box, x, moved.ownX)) return true;
  // Padding brings the content back, which is how a background is stretched past its box.
  const padding = (side: string): number => lengthOf(box.style(`padding-${side}`)) || 0;
  if (y <= FAR_BEFORE && y + padding("top") <= FAR_BEFORE && !(y + lengthOf(box.style("height")) > 0)) return true;
  if (x > FAR_BEFORE || x + padding("left") > FAR_BEFORE || x + lengthOf(box.style("width")) > 0) return false;
  const isRow = /flex|grid/.test(box.display) || box.style("white-space") === "nowrap";
  const mayShow = (isRow && moved.x < 0) || (sets(box, "float") && !isOutOfFlow(box));
  return !mayShow || x <= FARTHER_THAN_A_LAYOUT;
}

export function isIndentedAway(box: StyledBox): boolean {
  const indent = box.style("text-indent");
  if (indent.endsWith("%")) return Math.abs(shareOf(indent)) >= 1;
  return lengthOf(indent) <= FAR_BEFORE || lengthOf(indent) >= FAR_AFTER;
}
