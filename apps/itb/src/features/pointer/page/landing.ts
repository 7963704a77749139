// What a drag picked up, and where that is afterwards.

import type { Point } from "@itb/driver";
import { held, heldOrGone, hold } from "@itb/driver/page";
import type { Box } from "@itb/transform";
import { matches, rectOf } from "../../../core/page/elements.ts";
import { lineOf, reader } from "../../../core/page/reader.ts";
import { isInFlow, itemAmong, itemsAround, type Known, kindOf, know, present, wordsOf } from "./items.ts";
import { HEADING, LONGEST_NAME, placeOf, quoted, TITLE_LEVELS, titleOf } from "./places.ts";

export interface Landing {
  /** In words. Absent if it has not moved, as when a line was drawn from it, or a copy was dropped. */
  landed?: string;
  /** Where a list's item is, moved or not. */
  place?: string;
  /** It has not moved, and nothing has come of it where it was sent. */
  unchanged?: true;
  /** It is in another list than it was sent to, or has gone back to its own. */
  fault?: "elsewhere" | "returned";
}

interface Lifted {
  item: Known;
  /** What held it, the innermost first. */
  holders: Element[];
  index: number;
  box: Box;
  isListed: boolean;
  from: Point;
  /** Undefined where a drag's effect would not show in it. */
  content?: string;
  /** The list like its own that it is sent to, and what that said. */
  destination?: { list: Element; words: string };
}

/** A drag on one of these sets a value or draws; it moves no item. */
const FIXED = "input,textarea,canvas,[role=slider],[role=scrollbar],[role=separator],[contenteditable]";

/** A diagram's node grows by its marks and outlines once it is touched. */
const DECORATION_PX = 12;

let lifted: Lifted | undefined;

const contentOf = ({ ownerDocument: page }: Element): string =>
  `${Document.prototype.getElementsByTagName.call(page, "*").length} ${page.documentElement.textContent}`;

/** In the document, so that scrolling is no move. */
function boxOf(element: Element): Box {
  const { left, top, width, height } = rectOf(element);
  const boxes = lineOf(element)
    .slice(1)
    .filter((box) => box !== document.body || box === document.scrollingElement);
  const [x, y] = boxes.reduce(([across, down], box) => [across + box.scrollLeft, down + box.scrollTop], [left, top]);
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

export function pickUp({ x, y }: Point, namedKey?: string): { id: string; text: string } | undefined {
  const grip = reader.elementAt(x, y);
  const line = lineOf(grip).filter((part) => !/^(body|html)$/.test(part.localName));
  lifted = undefined;
  if (!grip || line.length === 0) return undefined;
  const named = namedKey === undefined ? undefined : heldOrGone(namedKey);
  const control = reader.controlOf(named ?? grip);
  // What lies loose on a calendar or a diagram is an item itself, whatever cell is around it.
  const loose = line.findIndex((part) => wordsOf(part) !== "" && (!isInFlow(part) || part.localName === "svg"));
  const own = loose < 0 ? line : line.slice(0, loose + 1);
  const isFixed = own.some((part) => matches(part, FIXED));
  const listed = isFixed || grip.closest("svg g") ? undefined : itemAmong(own);
  const isWhole = control && listed && control.contains(listed);
  const item = (isWhole ? control : listed) ?? control ?? named ?? grip;
  const holders = lineOf(item).slice(1);
  lifted = {
    item: know(item),
    holders,
    index: itemsAround(item).indexOf(item),
    box: boxOf(item),
    isListed: item === listed,
    from: { x, y },
    content: isFixed ? undefined : contentOf(item),
  };
  const { id, text } = reader.describe(item);
  return { id, text: text.slice(0, LONGEST_NAME) };
}

function isLikeOwnList(list: Element): boolean {
  const [own, ...above] = lifted?.holders ?? [];
  if (!own || !lifted?.isListed || list === own || kindOf(list) !== kindOf(own)) return false;
  const isItem = (child: Element): boolean => kindOf(child) === lifted?.item.kind;
  const children = [...list.children].filter((child) => child.checkVisibility());
  return (
    lineOf(list).length === above.length + 1 &&
    (children.some(isItem) || (children.length <= 1 && rectOf(list).width >= rectOf(own).width / 2))
  );
}

/** The list that a column or its title stands for. Any other stop stands for itself. */
export function dropAreaOf(key: string): string {
  const stop = held(key);
  const own = lifted?.holders[0];
  if (!own || lineOf(stop).some((part) => part === own || (isLikeOwnList(part) && !part.matches(HEADING)))) return key;
  const isButton = stop.closest("a,button,input,[role=button]") !== null;
  for (const box of lineOf(stop).slice(0, isButton ? 1 : TITLE_LEVELS)) {
    if (box.contains(own)) break;
    const lists = [...box.getElementsByTagName(own.localName)].filter(
      (list) => isLikeOwnList(list) && !list.contains(stop),
    );
    if (lists.length === 1 && rectOf(lists[0] as Element).height > 0) return hold(lists[0] as Element);
  }
  return key;
}

/** Notes where the item is sent, before the page makes room there. */
export function noteDestination(stop: string | Point): string | undefined {
  const element = typeof stop === "string" ? heldOrGone(stop) : reader.elementAt(stop.x, stop.y);
  const list = lineOf(element).find(isLikeOwnList);
  if (lifted) lifted.destination = list && { list, words: wordsOf(list) };
  return element && hold(element);
}

function whereIs(item: Element, { box: was, from, item: { words } }: Lifted, to: Point): string {
  const [now, { x, y, text }] = [boxOf(item), reader.describe(item)];
  const slack = item.closest("svg") && Math.hypot(to.x - from.x, to.y - from.y) > 2 * DECORATION_PX ? DECORATION_PX : 1;
  const isResized = Math.max(Math.abs(now.width - was.width), Math.abs(now.height - was.height)) > slack;
  const hasMoved = Math.hypot(now.x - was.x, now.y - was.y) > slack;
  const title = hasMoved && !item.closest("svg") && lineOf(item)[1] !== lifted?.holders[0] && titleOf(item);
  const changes = [
    title && `in ${quoted(title)}`,
    hasMoved && `at ${x},${y}`,
    isResized && `${now.width} by ${now.height} in size`,
    wordsOf(item) !== words && `as ${quoted(text)}`,
  ];
  return changes.filter(Boolean).join(", ");
}

/** One whose text tells its place, as an event's time does, is found under the pointer. */
function itemUnder({ x, y }: Point, { element, words }: Known): Element | undefined {
  const letters = (text: string): string => text.replace(/\P{L}+|\b[ap]m?\b/gu, "");
  return lineOf(reader.elementAt(x, y)).find(
    (part) => kindOf(part) === kindOf(element) && letters(wordsOf(part)) === letters(words),
  );
}

/** `stopKey` and `at` are where it was sent. */
export function landingOf(at: Point, stopKey?: string): Landing | undefined {
  if (!lifted) return undefined;
  const { holders, destination } = lifted;
  const item = present(lifted.item) ?? itemUnder(at, lifted.item);
  // What has no words, such as a port, cannot be found again once it is drawn anew.
  if (!item) return lifted.item.words === "" ? {} : { landed: "nowhere that shows" };
  const place = lifted.isListed && isInFlow(item) ? placeOf(item) : undefined;
  const change = whereIs(item, lifted, at);
  const left = holders.findLast((box) => box.isConnected && !lineOf(item).includes(box));
  if (!left) {
    const isAsListed = holders[0] === item.parentNode && itemsAround(item).indexOf(item) === lifted.index;
    if (change !== "" || (place && !isAsListed)) return { landed: place ?? change, place };
    const isUntouched = destination?.list.isConnected && wordsOf(destination.list) === destination.words;
    if (isAsListed && isUntouched) return { place, unchanged: true, fault: "returned" };
    return { place, unchanged: contentOf(item) === lifted.content || undefined };
  }
  const column =
    lineOf(item)
      .slice(1)
      .findLast((box) => !box.contains(left)) ??
    item.parentElement ??
    item;
  const stop = stopKey === undefined ? undefined : heldOrGone(stopKey);
  const { x, y, width, height } = reader.describe(column);
  const holdsPoint = at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;
  const isNamed = stop && wordsOf(stop) !== "" && titleOf(item)?.toLowerCase().startsWith(wordsOf(stop).toLowerCase());
  const isThere =
    holdsPoint || isNamed || (stop && (column.contains(stop) || (stop.contains(item) && !stop.contains(left))));
  return { landed: place ?? (change || undefined), place, fault: isThere ? undefined : "elsewhere" };
}
