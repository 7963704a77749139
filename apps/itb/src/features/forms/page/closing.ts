// Whether a widget's list is open, and how to close it without closing the dialog around it.

import type { Point } from "@itb/driver";
import { deepActiveElement, heldOrGone, isFiniteAndRunning } from "@itb/driver/page";
import type { Box } from "@itb/transform";
import { matches, rectOf } from "../../../core/page/elements.ts";
import { lineOf, reader } from "../../../core/page/reader.ts";
import { floats, forgetShown, optionsOf } from "./lists.ts";

const DIALOG = "dialog,[role=dialog],[role=alertdialog],[aria-modal=true],[popover]";
/** From a dialog's corners, where its padding is. */
const INSET_PX = 10;

export type ListState = "closed" | "open" | "changing";

export function listState(key: string): ListState {
  const widget = heldOrGone(key);
  if (!widget) return "closed";
  const [option] = optionsOf(widget).filter((own) => floats(own, widget) || !widget.contains(own));
  const isAnimated = (part: Element): boolean =>
    !part.contains(widget) && Element.prototype.getAnimations.call(part).some(isFiniteAndRunning);
  if (lineOf(option).some(isAnimated)) return "changing";
  const isOpen =
    matches(widget, "[aria-expanded=true]") ||
    (!!option && (floats(option, widget) || !matches(widget, "[aria-expanded=false]")));
  return isOpen ? "open" : "closed";
}

/** What a click brought counts for one widget only. */
export function beginChoosing(key: string): ListState {
  forgetShown();
  return listState(key);
}

/** A corner or an edge of the box at which a click would hit nothing that acts on one. */
function blankSpotIn(
  box: Box,
  isOwn: (hit: Element) => boolean,
  widget: Element,
): { spot?: Point; isCovered: boolean } {
  const { x, y, width, height } = box;
  const spots = [height / 2, INSET_PX, height - INSET_PX].flatMap((down) =>
    [INSET_PX, width - INSET_PX, width / 2].map((across) => ({ x: Math.round(x + across), y: Math.round(y + down) })),
  );
  const hits = spots.flatMap((spot) => {
    const hit = reader.elementAt(spot.x, spot.y);
    return hit && isOwn(hit) ? { spot, hit } : [];
  });
  const isBlank = (hit: Element): boolean =>
    getComputedStyle(hit).cursor !== "pointer" &&
    !reader.controlOf(hit) &&
    !hit.closest("label,iframe,canvas,svg") &&
    !floats(hit, widget);
  const around = hits.filter(({ hit }) => hit.contains(widget));
  return { spot: [...around, ...hits].find(({ hit }) => isBlank(hit))?.spot, isCovered: hits.length === 0 };
}

/**
 * Escape would close a dialog too, so there it takes a click on a blank spot of the dialog. A list with a backdrop of its
 * own leaves no such spot, and keeps the key to itself.
 */
export function waysToClose(key: string): { escape: boolean; spot?: Point } {
  const widget = heldOrGone(key);
  if (!widget) return { escape: false };
  const line = lineOf(widget).slice(1);
  const dialog = line.find((part) => matches(part, DIALOG) || getComputedStyle(part).position === "fixed");
  if (!dialog) {
    const viewport = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    const { spot } = blankSpotIn(viewport, (hit) => hit.contains(widget), widget);
    // A key that goes to the page itself reaches no widget.
    return { escape: !spot || deepActiveElement().localName !== "body", spot };
  }
  // A dialog's outermost box may be its backdrop, on which a click closes it.
  const panel =
    line.slice(0, line.indexOf(dialog) + 1).findLast((part) => rectOf(part).width < innerWidth - INSET_PX) ?? dialog;
  const isDrawn = (part: Element): boolean => !/, 0\)$/.test(getComputedStyle(part).backgroundColor);
  const isOnPanel = (hit: Element): boolean => {
    const above = lineOf(hit);
    return above.includes(panel) && above.slice(0, above.indexOf(panel) + 1).some(isDrawn);
  };
  const { spot, isCovered } = blankSpotIn(reader.describe(panel), isOnPanel, widget);
  return { escape: isCovered && floats(deepActiveElement(), widget), spot };
}

export function leaveWidget(): void {
  (deepActiveElement() as HTMLElement).blur?.();
}
