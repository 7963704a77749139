// Where to take an item of a sortable list, so that it lands before or after another.

import type { Point } from "@itb/driver";
import { held, hold } from "@itb/driver/page";
import { rectOf } from "../../../core/page/elements.ts";
import { lineOf, reader } from "../../../core/page/reader.ts";
import { itemAmong, itemsAround, type Known, know, present } from "./items.ts";

export type Side = "before" | "after";

/** One side of a held element. */
export interface Slot {
  key: string;
  side: Side;
}

interface Sorting {
  item: Known;
  neighbour: Known;
  side: Side;
  /** The neighbour's list as the drag began, and how far a transform had shifted each item then. */
  items: Map<Element, Point>;
}

/** How far from its middle an item is aimed at, as a share of its length. */
const OFF_CENTRE = 0.3;

let sorting: Sorting;

/** The item that a handle or a title is part of. With none, it is the outermost element that lacks the other. */
function itemOf(part: Element, other: Element): Element {
  const [line, twins] = [lineOf(part), lineOf(other)];
  const own = line.filter((element) => !twins.includes(element));
  const item = itemAmong(own, twins);
  const outermost = own.at(-1) ?? part;
  // Parts that only look like items lie inside the two that are next to each other.
  const itsOwn = twins.filter((element) => !line.includes(element));
  return item && itemAmong(itsOwn, line) ? item : item?.parentElement?.contains(other) ? item : outermost;
}

function translationOf(element: Element): Point {
  const { m41: x, m42: y } = new DOMMatrix(getComputedStyle(element).transform);
  return { x, y };
}

/** How far the list has slid an item to make room. */
function shiftOf(element: Element): Point {
  const [now, was = { x: 0, y: 0 }] = [translationOf(element), sorting.items.get(element)];
  return { x: now.x - was.x, y: now.y - was.y };
}

function isPlaced(item: Element, neighbour: Element): boolean {
  const items = itemsAround(neighbour);
  return items[items.indexOf(neighbour) + (sorting.side === "before" ? -1 : 1)] === item;
}

/** Notes the list as it is. True if the item at this point is in its place already. */
export function beginSorting({ x, y }: Point, neighbourKey: string, side: Side): boolean {
  const target = held(neighbourKey);
  const grip = reader.elementAt(x, y) ?? target;
  const [item, neighbour] = [itemOf(grip, target), itemOf(target, grip)];
  const items = new Map(itemsAround(neighbour).map((each) => [each, translationOf(each)]));
  sorting = { item: know(item), neighbour: know(neighbour), side, items };
  return isPlaced(item, neighbour);
}

/** What holds the item's place in the neighbour's list: the item itself, or a placeholder that has come since. */
function marker(items: Element[]): Element | undefined {
  const item = present(sorting.item);
  return item && items.includes(item) ? item : items.find((other) => !sorting.items.has(other));
}

function hasRearranged(items: Element[]): boolean {
  const before = [...sorting.items.keys()];
  return items.length !== before.length || items.some((item, index) => item !== before[index]);
}

/**
 * Where to move next, or undefined if it is time to drop. A list that makes room as the pointer passes swaps the item
 * with each that it meets, so the pointer must stop on the last one to pass, which need not be the neighbour.
 */
export function nextSlot(isFirst: boolean): Slot | undefined {
  const { side } = sorting;
  const neighbour = present(sorting.neighbour);
  if (!neighbour) return undefined;
  const items = itemsAround(neighbour);
  const own = marker(items);
  const hasSlid = (item: Element): boolean => item !== own && Math.hypot(shiftOf(item).x, shiftOf(item).y) > 1;
  if (!own) return isFirst || !items.some(hasSlid) ? { key: hold(neighbour), side } : undefined;
  const [from, at] = [items.indexOf(own), items.indexOf(neighbour)];
  const last = from < at ? at - Number(side === "before") : at + Number(side === "after");
  // A list that makes room by transforms keeps its order until the drop; the item will pass those that have slid.
  const passed = items.slice(from).filter(hasSlid).length - items.slice(0, from).filter(hasSlid).length;
  if (!isFirst && from + passed === last) return undefined;
  if (!isFirst && passed === 0 && !hasRearranged(items)) return { key: hold(neighbour), side };
  return { key: hold(items[last] ?? neighbour), side: from < at ? "after" : "before" };
}

/** Where the item is after the drop; "unknown" if it cannot be found again. */
export function sortingResult(): "placed" | "misplaced" | "unmoved" | "unknown" {
  const [item, neighbour] = [present(sorting.item), present(sorting.neighbour)];
  if (!item || !neighbour) return "unknown";
  const items = itemsAround(neighbour);
  if (isPlaced(item, neighbour)) return "placed";
  if (items.includes(item)) return hasRearranged(items) ? "misplaced" : "unmoved";
  // A palette gives the list a copy, and keeps the item.
  if (items.length > sorting.items.size) return "unknown";
  return sorting.items.has(sorting.item.element) ? "misplaced" : "unmoved";
}

/** On the item's own place in the list, wherever it has slid to. */
export function pointOfSlot({ key, side }: Slot): Point {
  const item = held(key);
  const { x, y, width, height } = reader.describe(item);
  const items = itemsAround(item);
  const own = rectOf(item);
  const isBeside = (other: Element | undefined): boolean => {
    const { left, top } = other ? rectOf(other) : own;
    return Math.abs(own.left - left) > Math.abs(own.top - top) && other !== present(sorting.item);
  };
  const inRow = isBeside(items[items.indexOf(item) + 1]) || isBeside(items[items.indexOf(item) - 1]);
  const isFirstHalf = (side === "before") !== (inRow && getComputedStyle(item).direction === "rtl");
  const share = 0.5 + (isFirstHalf ? -OFF_CENTRE : OFF_CENTRE);
  const shift = shiftOf(item);
  return {
    x: Math.round(x - shift.x + width * (inRow ? share : 0.5)),
    y: Math.round(y - shift.y + height * (inRow ? 0.5 : share)),
  };
}
