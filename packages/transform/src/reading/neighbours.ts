// Whether inline boxes side by side are words of one line, or separate items.
import { heightOf } from "../layout/rect.ts";
import { isMonospaced } from "../scene/fonts.ts";
import type { Part, Run } from "../scene/part.ts";
import { tagSet } from "../scene/tags.ts";

const EMPHASIS = /* @__PURE__ */ tagSet("b strong em i mark code kbd var sub sup s del ins u");
/** No space between words is wider than this share of their line's height. */
const WIDEST_SPACE = 0.6;

function endRun(part: Part, last: boolean): Run | undefined {
  let at: Part | Run | undefined = part;
  while (at?.part) {
    const holdsText = (child: Part | Run): boolean => (child.part ? child.worded : child.text !== "");
    at = last ? at.children.findLast(holdsText) : at.children.find(holdsText);
  }
  return at;
}

function isWideApart(before: Run | undefined, after: Run | undefined): boolean {
  const [a, b] = [before?.rects.at(-1), after?.rects[0]];
  if (!a || !b || b.top >= a.bottom - 2) return false;
  return Math.max(b.left - a.right, a.left - b.right) > WIDEST_SPACE * Math.max(heightOf(a), heightOf(b));
}

/** A line break at the edge of a span is only the markup's indent. */
const spacesItself = (part: Part): boolean =>
  /^[ \u00A0]+(\S|$)/.test(endRun(part, false)?.text ?? "") || /\S[ \u00A0]+$/.test(endRun(part, true)?.text ?? "");

const isSpacer = (part: Part): boolean =>
  !part.worded && part.children.some((child) => !child.part && /^[ \u00A0]+$/.test(child.text));

function speaksForOneLine(parent: Part): boolean {
  parent.oneLine ??=
    parent.display === "inline" ||
    parent.children.some(
      (child) =>
        child.part &&
        (child.worded
          ? (EMPHASIS.has(child.tag) && child.display === "inline") || spacesItself(child)
          : isSpacer(child)),
    );
  return parent.oneLine;
}

export function areSeparateItems(parent: Part, before: Part, after: Part): boolean {
  if (isMonospaced(parent) || (isMonospaced(before) && isMonospaced(after))) return false;
  const [end, start] = [endRun(before, true), endRun(after, false)];
  if (isWideApart(end, start)) return true;
  // A number and the word that it counts.
  const counts = /\d\s*$/.test(end?.text ?? "") && /^\s*(\p{Ll}|%)/u.test(start?.text ?? "");
  // A date beside an author.
  const isAside = (): boolean =>
    EMPHASIS.has(before.tag) &&
    /^\s*[\p{Lu}\d]/u.test(start?.text ?? "") &&
    (after.tag === "time" ||
      after.tag === "small" ||
      (after.tag === "span" && after.style("color") !== before.style("color")));
  return !counts && (!speaksForOneLine(parent) || isAside());
}
