// Where to take an item of a sortable list, so that it lands before or after another.
import type { Point } from "@itb/driver";
import { held, hold } from "@itb/driver/page";
import { lineOf, reader } from "../../../core/page/reader.ts";

export type Side = "before" | "after";

/** One side of a held element. */
export interface Slot {
  key: string;
  side: Side;
}

interface Sorting {
  item: Element;
  neighbour: Element;
  side: Side;
  /** The neighbour's list as the drag began. */
  items: Element[];
}

const ITEM = "li,tr,[draggable=true],[role=listitem],[role=option],[role=row],[role=tab]";
/** How far from its middle an item is aimed at, as a share of its length. */
const OFF_CENTRE = 0.3;

let sorting: Sorting;

const isInFlow = (element: Element): boolean =>
  element.checkVisibility() && !/absolute|fixed/.test(getComputedStyle(element).position);

const itemsAround = (item: Element): Element[] => [...(item.parentNode?.children ?? [])].filter(isInFlow);

function looksLikeItem(element: Element): boolean {
  if (element.matches(ITEM)) return true;
  if (/^(inline|table-cell)$/.test(getComputedStyle(element).display)) return false;
  const isAlike = (other: Element | null): boolean =>
    other?.localName === element.localName && other.classList[0] === element.classList[0];
  return (
    element.classList.length > 0 && (isAlike(element.nextElementSibling) || isAlike(element.previousElementSibling))
  );
}

/** The item that a handle or a title is part of. With none, it is the outermost element that lacks the other. */
function itemOf(part: Element, other: Element): Element {
  const shared = new Set(lineOf(other));
  const own = lineOf(part).filter((element) => !shared.has(element));
  const outermost = own.at(-1) ?? part;
  const isListed = outermost.matches(ITEM) || !own.some(looksLikeItem);
  return isListed ? outermost : (own.findLast((element) => element.matches(ITEM)) ?? own.find(looksLikeItem) ?? part);
}

function isPlaced(item: Element): boolean {
  const items = itemsAround(sorting.neighbour);
  return items[items.indexOf(sorting.neighbour) + (sorting.side === "before" ? -1 : 1)] === item;
}

/** Notes the list as it is. True if the item at this point is in its place already. */
export function beginSorting({ x, y }: Point, neighbourKey: string, side: Side): boolean {
  const target = held(neighbourKey);
  const grip = reader.elementAt(x, y) ?? target;
  const neighbour = itemOf(target, grip);
  sorting = { item: itemOf(grip, target), neighbour, side, items: itemsAround(neighbour) };
  return isPlaced(sorting.item);
}

/** What holds the item's place in the neighbour's list: the item itself, or a placeholder that has come since. */
function marker(items: Element[]): Element | undefined {
  return items.includes(sorting.item) ? sorting.item : items.find((item) => !sorting.items.includes(item));
}

function hasRearranged(items: Element[]): boolean {
  return items.length !== sorting.items.length || items.some((item, index) => item !== sorting.items[index]);
}

/**
 * Where to move next, or undefined if it is time to drop. A list that makes room as the pointer passes swaps the item
 * with each that it meets, so the pointer must stop on the last one to pass, which need not be the neighbour.
 */
export function nextSlot(isFirst: boolean): Slot | undefined {
  const { neighbour, side } = sorting;
  const items = itemsAround(neighbour);
  const own = marker(items);
  // A list that makes room by transforms keeps its order until the drop, so it tells no more than it did at first.
  const slides = items.some(
    (item) => item !== own && !/^(none|matrix\(1, 0, 0, 1, 0, 0\))$/.test(getComputedStyle(item).transform),
  );
  if (!neighbour.isConnected || (!isFirst && (slides || (own && isPlaced(own))))) return undefined;
  if (!own || (!isFirst && !hasRearranged(items))) return { key: hold(neighbour), side };
  const [from, at] = [items.indexOf(own), items.indexOf(neighbour)];
  const last = from < at ? at - Number(side === "before") : at + Number(side === "after");
  return { key: hold(items[last] ?? neighbour), side: from < at ? "after" : "before" };
}

/** Where the item is after the drop; "unknown" if the page has rendered the list afresh. */
export function sortingResult(): "placed" | "misplaced" | "unmoved" | "unknown" {
  const { item, neighbour } = sorting;
  if (!item.isConnected || !neighbour.isConnected) return "unknown";
  const items = itemsAround(neighbour);
  if (isPlaced(item)) return "placed";
  // A palette gives the list a copy, and keeps the item.
  if (!items.includes(item)) return sorting.items.includes(item) ? "misplaced" : "unknown";
  return hasRearranged(items) ? "misplaced" : "unmoved";
}

export function pointOfSlot({ key, side }: Slot): Point {
  const item = held(key);
  const { x, y, width, height } = reader.describe(item);
  const items = itemsAround(item);
  const own = item.getBoundingClientRect();
  const isBeside = (other: Element | undefined): boolean => {
    const { left, top } = other?.getBoundingClientRect() ?? own;
    return Math.abs(own.left - left) > Math.abs(own.top - top);
  };
  const inRow = isBeside(items[items.indexOf(item) + 1]) || isBeside(items[items.indexOf(item) - 1]);
  const isFirstHalf = (side === "before") !== (inRow && getComputedStyle(item).direction === "rtl");
  const share = 0.5 + (isFirstHalf ? -OFF_CENTRE : OFF_CENTRE);
  return { x: Math.round(x + width * (inRow ? share : 0.5)), y: Math.round(y + height * (inRow ? 0.5 : share)) };
}
