// How one element stands on the page: whether it shows, and what it is called.
import { viewOf } from "../controls/aim.ts";
import { describeControl } from "../controls/describe.ts";
import { isEmpty, overlaps } from "../layout/rect.ts";
import { figureAttributes } from "../reading/figures.ts";
import type { Part } from "../scene/part.ts";
import { plainText, runsIn } from "../scene/text.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { NAME_LIMIT } from "../words.ts";

export function isShown(tree: LayoutTree, part: Part): boolean {
  return part.worded || !!part.control || tree.judge.shows(part);
}

/** It has a box and is not invisible, though it may be covered or scrolled away. */
export function isPresent(part: Part): boolean {
  return part.worded || !!part.control || (part.visible && !isEmpty(part.rect));
}

/** Nothing that scrolls could bring it into view. A box with hidden overflow scrolls too, when a script asks it to. */
export function isClippedForGood(part: Part): boolean {
  const { page } = part.frame;
  if (overlaps(part.control?.rect ?? part.rect, part.clip)) return false;
  const beforeOrigin = part.rect.right + page.scrollX <= 0 || part.rect.bottom + page.scrollY <= 0;
  return isEmpty(part.clip) || part.position === "fixed" || (beforeOrigin && part.outOfFlow);
}

export function isInView(tree: LayoutTree, part: Part): boolean {
  const view = viewOf(tree, part);
  return (
    overlaps(part.control?.rect ?? part.rect, view) ||
    runsIn(tree, part, NAME_LIMIT).some((run) => run.rects.some((line) => overlaps(line, view)))
  );
}

/** What a control is called, best first. What a user has typed or chosen is no name. */
export function namesOf(tree: LayoutTree, part: Part): { sure: string[]; guessed: string[] } {
  const { kind, value, attributes } = describeControl(tree, part);
  const text = kind === "accepts_text" ? "" : (value ?? plainText(tree, part, NAME_LIMIT * 5));
  const isChoice = part.tag === "select";
  const names = (...list: unknown[]): string[] =>
    list.filter((name): name is string => typeof name === "string" && name !== "");
  return {
    sure: names(!isChoice && text, attributes.label, attributes["aria-label"], attributes.placeholder),
    guessed: names(attributes.guessed_label, isChoice && text, part.attribute("title")),
  };
}

export function textOf(tree: LayoutTree, part: Part): string {
  const text = plainText(tree, part, NAME_LIMIT);
  if (!part.control)
    return text || String((part.figure && figureAttributes(tree, part, part.figure, () => "").alt) ?? "");
  const { sure, guessed } = namesOf(tree, part);
  return sure[0] ?? guessed[0] ?? text;
}
