// Which lists a page has, which of them is meant, and where that one is on the next page.
import { heldOrGone, hold } from "@itb/driver/page";
import { isCellGrid, readCellGrid } from "./cell-grids.ts";
import { fieldsOf } from "./fields.ts";
import { itemsIn, patternOf, readItems } from "./items.ts";
import type { List } from "./list.ts";
import type { ItemPattern, ListAddress } from "./sheet.ts";
import { attribute, closest, heightOf, holds, outermost, type Shown, signatureOf, textOf } from "./shown.ts";
import { isTable, readTable } from "./tables.ts";

/** A row counts for no more than this many characters, so that a few long sections do not beat a list. */
const WEIGHTIEST_ROW = 120;
const MOST_WEIGHED_ROWS = 60;
const MOST_SAMPLED_GROUPS = 12;
const DEEPEST_GROUP = 3;
const LOWEST_CARD = 90;
/** How far above a heading its section may begin. */
const HEADING_LEVELS = 4;

const isBar = ({ tag, role }: Shown): boolean =>
  /^(nav|aside|footer)$/.test(tag) ||
  /^(navigation|menu|menubar|tablist|toolbar|banner|contentinfo|complementary)$/.test(role);
const filledIn = (shown: Shown): Shown[] => shown.children.filter((child) => child.filled);

const fieldCount = (elements: Shown[]): number => elements.reduce((sum, shown) => sum + fieldsOf(shown).length, 0);

/** The like children of these elements that hold the most. */
function bulkOf(parents: Shown[]): Shown[] {
  const groups = new Map<string, Shown[]>();
  for (const child of parents.flatMap(filledIn))
    groups.set(signatureOf(child), [...(groups.get(signatureOf(child)) ?? []), child]);
  return [...groups.values()].reduce((most, group) => (fieldCount(group) > fieldCount(most) ? group : most), []);
}

/** The way down to the items, if these are only groups of them: the rows of a layout, or the columns of a board. */
function groupedPatterns(groups: Shown[]): ItemPattern[] | undefined {
  const patterns: ItemPattern[] = [];
  const sample = groups.slice(0, MOST_SAMPLED_GROUPS);
  const total = fieldCount(sample);
  for (let outer = sample; patterns.length < DEEPEST_GROUP; ) {
    const inner = bulkOf(outer);
    const pattern = patternOf(inner);
    if (!pattern || fieldCount(inner) < total * 0.6) return undefined;
    if (inner.length > outer.length) {
      // The cells of a row lie side by side too, and a card's details one under another, but these are small.
      const isCard = inner.every(({ rect }) => heightOf(rect) > LOWEST_CARD);
      const isStacked = inner.every(
        (item, place) => item.parent !== inner[place - 1]?.parent || item.rect.left === inner[place - 1]?.rect.left,
      );
      return pattern.fields.length > (isCard ? 1 : isStacked ? 2 : Number.POSITIVE_INFINITY)
        ? [...patterns, pattern]
        : undefined;
    }
    patterns.push({ ...pattern, fields: [] });
    outer = inner;
  }
  return undefined;
}

function itemListsIn(root: Shown, fewest: number): List[] {
  const pattern = filledIn(root).length >= Math.min(2, fewest) ? patternOf(root.children) : undefined;
  if (!pattern) return [];
  const items = itemsIn(root, [pattern]).filter((item) => item.filled);
  if (items.some((item) => isTable(item) || outermost(item, isTable).length > 0)) return [];
  const inner = items.length > 1 ? groupedPatterns(items) : undefined;
  if (inner) return [readItems(root, [{ ...pattern, fields: [] }, ...inner])];
  return items.length >= fewest ? [readItems(root, [pattern])] : [];
}

/** A table whose cells hold other tables is a page's layout. */
const isLayout = (table: Shown): boolean =>
  table.tag === "table" &&
  outermost(table, isTable).length > 0 &&
  outermost(table, ({ tag }) => tag === "th" || tag === "table").every(({ tag }) => tag !== "th");

export function listsIn(root: Shown, all: Shown[], fewest = 3): List[] {
  if (!root.filled) return [];
  const table = isTable(root) && !isLayout(root) ? readTable(root, all) : undefined;
  if (table && table.columns.length > 0) return [table];
  const own =
    /^(table|tbody|tr|select|svg)$/.test(root.tag) && !root.role
      ? []
      : isCellGrid(root)
        ? [readCellGrid(root)]
        : itemListsIn(root, fewest);
  return [...own, ...root.children.flatMap((child) => listsIn(child, all, fewest))];
}

function weightOf({ kind, root, rows, columns }: List): number {
  const texts = rows
    .slice(0, MOST_WEIGHED_ROWS)
    .map(({ cells }) => cells.flatMap(({ parts }) => parts.map(textOf)).filter(Boolean))
    .filter((row) => row.length > 0);
  const characters = texts.reduce(
    (sum, row) => sum + Math.min(WEIGHTIEST_ROW, row.join("").length + 10 * row.length),
    0,
  );
  const perRow = texts.flat().length / Math.max(1, texts.length);
  // Sections that share nothing but a class have many columns, each filled once.
  const regularity = Math.min(1, (2 * perRow) / Math.max(1, columns.length));
  const form =
    kind === "table" ? 3 : (perRow >= 1.5 ? 1 : root.tag === "ul" || root.tag === "ol" ? 0.3 : 0.15) * regularity;
  // An empty table with a header is still what the page is about.
  const least = kind === "table" && columns.some(({ name }) => name) ? WEIGHTIEST_ROW : 0;
  return Math.max(least, characters) * form * (closest(root, isBar) ? 0.05 : 1);
}

const headerOf = ({ columns }: List): string =>
  columns
    .map(({ name }) => name)
    .filter(Boolean)
    .join();

export function weightiest(lists: List[]): List | undefined {
  const isHeaderOnly = (list: List): boolean =>
    list.rows.length === 0 && lists.some((other) => other.rows.length > 0 && headerOf(other) === headerOf(list));
  return lists
    .filter((list) => !isHeaderOnly(list))
    .map((list) => ({ list, weight: weightOf(list) }))
    .sort((a, b) => b.weight - a.weight)[0]?.list;
}

/** The list that follows a heading in its section. */
function listUnder(heading: Shown, all: Shown[]): List | undefined {
  const title = closest(heading, ({ tag }) => /^h[1-6]$/.test(tag));
  const end =
    title && all.find(({ tag, order }) => order > title.lastOrder && /^h[1-6]$/.test(tag) && tag <= title.tag);
  const follows = ({ rows, root }: List): boolean => {
    const { order } = rows[0]?.shown ?? root;
    return order > heading.lastOrder && order < (end?.order ?? all.length);
  };
  for (let section = heading.parent, level = 0; section && level < HEADING_LEVELS; section = section.parent, level++) {
    const list = weightiest(listsIn(section, all, 2).filter(follows));
    if (list) return list;
  }
  return undefined;
}

/** The list that a target is or holds; else the one that it lies in; else the one that it is the heading of. */
export function listAt(target: Shown, all: Shown[]): List | undefined {
  const everywhere = listsIn(all[0] as Shown, all);
  const table = closest(target, (shown) => isTable(shown) && !isLayout(shown));
  if (table) {
    const own = readTable(table, all);
    const body = everywhere.find((other) => other.root.order > table.order && headerOf(other) === headerOf(own));
    return (own.rows.length === 0 && body) || own;
  }
  const around = (test: (row: Shown) => boolean): List | undefined =>
    weightiest(everywhere.filter(({ rows }) => rows.some(({ shown }) => test(shown))));
  const within = (fewest: number): List | undefined => weightiest(listsIn(target, all, fewest));
  const [inner, outer] = [within(3), around((row) => holds(row, target))];
  // A row's cells are a list of a kind, but a poor one.
  if (inner && outer) return inner.columns.length > 1 ? inner : outer;
  const isList = /^[uo]l$/.test(target.tag) || target.role === "list";
  return inner ?? outer ?? within(isList ? 1 : 2) ?? listUnder(target, all);
}

function pathOf(shown: Shown): string {
  const id = attribute(shown, "id");
  if (id && !/\d/.test(id)) return `#${id}`;
  // The classes of the body say which page it is.
  return shown.parent?.parent ? `${pathOf(shown.parent)}/${signatureOf(shown)}` : "";
}

const withPath = (all: Shown[], path: string, tag: string): Shown[] =>
  all.filter((shown) => shown.tag === tag && pathOf(shown) === path);

export function addressOf({ kind, root, items }: List, all: Shown[]): ListAddress {
  const path = pathOf(root);
  return {
    kind,
    key: hold(root.element),
    path,
    tag: root.tag,
    nth: withPath(all, path, root.tag).indexOf(root),
    items,
  };
}

export function listBy({ kind, key, path, tag, nth, items = [] }: ListAddress, all: Shown[]): List | undefined {
  const element = heldOrGone(key);
  const root = (element && all.find((shown) => shown.element === element)) ?? withPath(all, path, tag)[nth];
  if (!root) return undefined;
  return kind === "table" ? readTable(root, all) : kind === "cells" ? readCellGrid(root) : readItems(root, items);
}
