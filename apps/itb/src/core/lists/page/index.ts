import { held, heldOrGone } from "@itb/driver/page";
import { reader } from "../../page/reader.ts";
import { addressOf, listAt, listBy, listsIn, weightiest } from "./finding.ts";
import type { List, ListRow } from "./list.ts";
import { isMoreRow, pagerOf } from "./pager.ts";
import {
  acrossAxis,
  downAxis,
  isDocumentScroller,
  originOf,
  roomAround,
  type Scrollers,
  scrollAndDraw,
  scrollersOf,
} from "./scrollers.ts";
import type { ListAddress, Pager, Row, Sheet } from "./sheet.ts";
import { attribute, indexTree, type Shown, textOf, urlOf } from "./shown.ts";

const PLACEHOLDER = /^(loading\b.{0,12}|[.…\s]+)$/i;

/** What each list scrolled in when it was last read, by its root. */
const scrollersByRoot = new WeakMap<Element, Scrollers>();

function shownIn(element?: Element): Shown[] {
  const tree = reader.shownTree(element);
  return tree ? indexTree(tree) : [];
}

function rowOf({ shown, rect, index, cells }: ListRow, origin: number, withUrls: boolean): Row {
  const row: Row = { index, top: rect.top - origin, bottom: rect.bottom - origin, cells: {} };
  for (const { column, parts } of cells) {
    const text = parts.map(textOf).filter(Boolean).join(", ");
    const url = withUrls && text && parts[0] && urlOf(parts[0]);
    if (text) row.cells[column] = text;
    if (url) row.urls = { ...row.urls, [column]: url };
  }
  const isPending =
    attribute(shown, "aria-busy") === "true" || Object.values(row.cells).every((text) => PLACEHOLDER.test(text));
  return isPending ? { ...row, pending: true } : row;
}

/** By its own word, or by a "Loading…" that follows it. */
function isBusy({ root }: List): boolean {
  const next = root.parent?.children.find((other) => other.order > root.order && other.filled);
  const tails = [root.children.findLast((child) => child.filled), next].flatMap((tail) => tail ?? []);
  return attribute(root, "aria-busy") === "true" || tails.some((tail) => /^loading\b.{0,20}$/i.test(textOf(tail)));
}

function sheetOf(list: List, address: ListAddress, whole: Shown[] | undefined, withUrls: boolean): Sheet {
  const known = scrollersByRoot.get(list.root.element);
  const scrollers = known?.y.isConnected && (!whole || list.rows.length === 0) ? known : scrollersOf(list);
  scrollersByRoot.set(list.root.element, scrollers);
  const origin = originOf(list, scrollers.y);
  const rows = list.rows.filter((row) => row !== list.rows.at(-1) || !isMoreRow(row));
  return {
    address,
    columns: list.columns,
    rows: rows.map((row) => rowOf(row, origin, withUrls)),
    promised: list.promised,
    isBusy: isBusy(list),
    y: downAxis(scrollers.y),
    x: scrollers.x && acrossAxis(scrollers.x),
    inDocument: isDocumentScroller(scrollers.y),
    room: whole && roomAround(list, scrollers.y, whole),
  };
}

/** The list at this target, or else the page's main one. */
export function chooseList(key: string | undefined): ListAddress | undefined {
  const all = shownIn();
  const [root] = all;
  const element = key === undefined ? undefined : held(key);
  const target = all.find((shown) => shown.element === element);
  if (!root || (element && !target)) return undefined;
  const list = target ? listAt(target, all) : (weightiest(listsIn(root, all)) ?? weightiest(listsIn(root, all, 2)));
  return list && addressOf(list, all);
}

/** The page's main list, and one for each other box that scrolls. */
export function scrollingLists(): ListAddress[] {
  const all = shownIn();
  const byBox = new Map<Element, List[]>();
  for (const list of all[0] ? listsIn(all[0], all) : []) {
    const { y } = scrollersOf(list);
    byBox.set(y, [...(byBox.get(y) ?? []), list]);
  }
  return [...byBox.values()].map((lists) => addressOf(weightiest(lists) as List, all));
}

export interface ReadOptions {
  urls?: boolean;
  /** Read the list alone, which is quicker, but leaves out its room and a header that lies outside it. */
  alone?: boolean;
  /** Scroll there first. */
  to?: { top?: number; left?: number };
}

/** Undefined if the page has no such list now. */
export async function readList(
  address: ListAddress,
  { urls = false, alone, to }: ReadOptions,
): Promise<Sheet | undefined> {
  const root = heldOrGone(address.key);
  const scrollers = root && scrollersByRoot.get(root);
  if (to && scrollers) await scrollAndDraw(scrollers, root, to);
  const isAlone = alone && root?.isConnected;
  const all = shownIn(isAlone ? root : undefined);
  const list = listBy(address, all);
  if (!list) return undefined;
  return sheetOf(list, list.root.element === root ? address : addressOf(list, all), isAlone ? undefined : all, urls);
}

export function readPager(address: ListAddress, label: string | undefined): Pager {
  const all = shownIn();
  const list = listBy(address, all);
  return list ? pagerOf(list, all, label) : { exists: false };
}
