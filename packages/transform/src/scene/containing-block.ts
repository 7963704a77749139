import type { Part } from "./part.ts";

/** The ancestor whose overflow clips a positioned part, if it is not the viewport. */
export function containingBlock(part: Part): Part | undefined {
  for (let ancestor = part.parent; ancestor?.frame === part.frame; ancestor = ancestor.parent) {
    if (part.position === "absolute" && ancestor.position !== "static") return ancestor;
    if (holdsFixed(ancestor)) return ancestor;
  }
  return undefined;
}

const FIXED_HOLDERS = ["transform", "translate", "scale", "rotate", "perspective", "backdrop-filter"];

/** Such a part is the containing block of all its descendants, and a stacking context. */
export function holdsFixed(part: Part): boolean {
  if (part.display === "contents" || part.display === "inline") return part.tag === "foreignObject";
  part.holdsFixed ??=
    part.filtered ||
    FIXED_HOLDERS.some((property) => part.sets(property)) ||
    /paint|layout|strict|content/.test(part.style("contain")) ||
    /transform|translate|scale|rotate|perspective|filter/.test(part.style("will-change")) ||
    part.style("content-visibility") === "auto";
  return part.holdsFixed;
}
