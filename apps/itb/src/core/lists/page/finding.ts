// Which lists a page has, which of them is meant, and where that one is on the next page.
import { heldOrGone, hold } from "@itb/driver/page";
import { isCellGrid, readCellGrid } from "./cell-grids.ts";
import { itemsIn, patternOf, readItems } from "./items.ts";
import type { List } from "./list.ts";
import type { ListAddress } from "./sheet.ts";
import { attribute, closest, holds, outermost, type Shown, signatureOf, textOf } from "./shown.ts";
import { isTable, readTable } from "./tables.ts";

/** A row counts for no more than this many characters, so that a few long sections do not beat a list. */
const WEIGHTIEST_ROW = 120;
const MOST_WEIGHED_ROWS = 60;

const isBar = ({ tag, role }: Shown): boolean =>
  /^(nav|aside|footer)$/.test(tag) ||
  /^(navigation|menu|menubar|tablist|toolbar|banner|contentinfo|complementary)$/.test(role);
const filledIn = (shown: Shown): Shown[] => shown.children.filter((child) => child.filled);

/** The items among an element's children, and those that lie in groups, as cards do in the rows of a layout. */
function itemListsIn(root: Shown, fewest: number): List[] {
  const pattern = filledIn(root).length >= Math.min(2, fewest) ? patternOf(root.children) : undefined;
  if (!pattern) return [];
  const outer = itemsIn(root, [pattern]).filter((item) => item.filled);
  if (outer.some((item) => isTable(item) || outermost(item, isTable).length > 0)) return [];
  const inside = outer.flatMap(filledIn);
  const inner = inside.length > outer.length ? patternOf(inside) : undefined;
  const isGrouped = inner && inner.fields.length > 1 && itemsIn(root, [pattern, inner]).length >= inside.length * 0.75;
  if (isGrouped) return [readItems(root, [{ ...pattern, fields: [] }, inner])];
  return outer.length >= fewest ? [readItems(root, [pattern])] : [];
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

export function weightiest(lists: List[]): List | undefined {
  return lists.map((list) => ({ list, weight: weightOf(list) })).sort((a, b) => b.weight - a.weight)[0]?.list;
}

/** The list that a target is or holds; else the one that it lies in; else the one that it is the heading of. */
export function listAt(target: Shown, all: Shown[]): List | undefined {
  const table = closest(target, (shown) => isTable(shown) && !isLayout(shown));
  if (table) return readTable(table, all);
  const [inside, everywhere] = [weightiest(listsIn(target, all)), listsIn(all[0] as Shown, all)];
  const around = everywhere.filter(({ rows }) => rows.some(({ shown }) => holds(shown, target)));
  const isHeading = Boolean(
    closest(target, ({ tag, role }) => /^(h[1-6]|legend|summary)$/.test(tag) || role === "heading"),
  );
  if (inside) return inside;
  const short =
    weightiest(listsIn(target, all, 2)) ??
    (/^[uo]l$/.test(target.tag) ? weightiest(listsIn(target, all, 1)) : undefined);
  const section = isHeading
    ? closest(target, (at) => everywhere.some(({ root }) => root.order > target.order && holds(at, root)))
    : undefined;
  const next = all.find(
    (other) => other.order > target.lastOrder && other.tag === target.tag && /^h\d$/.test(other.tag),
  );
  const below =
    section &&
    everywhere.filter(
      ({ root }) => root.order > target.order && holds(section, root) && root.order < (next?.order ?? all.length),
    );
  const inRow = weightiest(around);
  const isItem = around.some(({ rows }) => rows.some(({ shown }) => shown === target));
  return (
    (isItem ? inRow : short) ??
    weightiest(
      below?.filter(
        ({ root }) => !inRow || inRow.rows.some(({ shown }) => holds(shown, target) && holds(shown, root)),
      ) ?? [],
    ) ??
    inRow
  );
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
