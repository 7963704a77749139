// Without geometry, the idioms that clip an element to nothing are recognised by their style alone.
import { isEmpty, rectAt } from "../rect.ts";
import type { Part } from "../scene/part.ts";
import { clipPathBounds, clipRect } from "./clip-path.ts";
import type { Rule } from "./elements.ts";

const ANY_BOX = /* @__PURE__ */ rectAt(0, 0, 1000, 1000);
const FAR_OFF = -999;

/** In pixels; NaN for what depends on the layout. */
export function lengthOf(value: string): number {
  const [, amount, unit] = value.match(/^(-?[\d.]+)(px|r?em|pt|v[wh])?$/) ?? [];
  return Number(amount) * (unit?.endsWith("em") ? 16 : unit?.startsWith("v") ? 10 : 1);
}

function isClippedToNothing(part: Part): boolean {
  const clips = [
    clipPathBounds(part.style("clip-path"), ANY_BOX),
    part.outOfFlow && clipRect(part.style("clip"), ANY_BOX),
  ];
  return clips.some((clip) => clip && (isEmpty(clip) || clip.right - clip.left <= 1));
}

function isCollapsed(part: Part): boolean {
  if (/^(inline|contents|table.*)$/.test(part.display) && !part.outOfFlow) return false;
  if (part.tag === "html" || part.tag === "body") return false;
  const none = (property: string): boolean => lengthOf(part.style(property)) <= 1;
  const clips = (axis: string): boolean => part.sets(`overflow-${axis}`, "visible");
  // Padding keeps open a box of no height, which is how pictures and players keep their proportions.
  const padded = (): boolean => ["top", "bottom"].some((side) => Number.parseFloat(part.style(`padding-${side}`)) > 1);
  const flat = (none("height") || none("max-height")) && clips("y") && !padded();
  return flat || ((none("width") || none("max-width")) && clips("x") && !part.sets("flex-grow", "0"));
}

function isOffScreen(part: Part): boolean {
  return part.position !== "static" && ["left", "top"].some((side) => lengthOf(part.style(side)) <= FAR_OFF);
}

function isScaledToNothing(part: Part): boolean {
  return /scale[xy]?\(\s*0\s*[,)]|matrix\(0, 0,/i.test(part.style("transform")) || /^0( |$)/.test(part.style("scale"));
}

export function isIndentedAway(part: Part): boolean {
  return lengthOf(part.style("text-indent")) <= FAR_OFF;
}

export const UNMEASURED_RULES: Rule[] = [
  { reason: "clipped to nothing", applies: isClippedToNothing },
  { reason: "collapsed", applies: isCollapsed },
  { reason: "off the screen", applies: isOffScreen },
  { reason: "scaled to nothing", applies: isScaledToNothing },
];
