// Whether a widget's list is open, and how to close it without closing the dialog around it.
import type { Point } from "@itb/driver";
import { deepActiveElement, heldOrGone, isFiniteAndRunning } from "@itb/driver/page";
import { lineOf, reader } from "../../../core/page/reader.ts";
import { floats, forgetShown, matches, optionsOf, rectOf } from "./lists.ts";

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

/**
 * Escape would close a dialog too, so there it is a click on a blank spot of it. A list with a backdrop of its own
 * leaves no such spot, and keeps the key to itself.
 */
export function wayToClose(key: string): Point | "escape" | undefined {
  const widget = heldOrGone(key);
  const isDialog = (part: Element): boolean => matches(part, DIALOG) || getComputedStyle(part).position === "fixed";
  const dialog = lineOf(widget).slice(1).find(isDialog);
  if (!widget || !dialog) return "escape";
  const line = lineOf(widget);
  // A dialog's outermost box may be its backdrop, on which a click closes it.
  const panel =
    line.slice(1, line.indexOf(dialog) + 1).findLast((part) => rectOf(part).width < innerWidth - INSET_PX) ?? dialog;
  const { x, y, width, height } = reader.describe(panel);
  const spots = [INSET_PX, width / 2, width - INSET_PX].flatMap((across) =>
    [INSET_PX, height - INSET_PX].map((down) => ({ x: Math.round(x + across), y: Math.round(y + down) })),
  );
  const hits = spots.map((spot) => ({ spot, hit: reader.elementAt(spot.x, spot.y) }));
  const own = hits.filter(({ hit }) => lineOf(hit).includes(panel));
  if (own.length === 0) return floats(deepActiveElement(), widget) ? "escape" : undefined;
  const isBlank = (hit: Element): boolean => !reader.controlOf(hit) && !hit.closest("label") && !floats(hit, widget);
  return own.find(({ hit }) => hit && isBlank(hit))?.spot;
}

export function leaveWidget(): void {
  (deepActiveElement() as HTMLElement).blur?.();
}
