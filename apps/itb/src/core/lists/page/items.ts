// Lists that only their repetition gives away: cards, results, and rows made of boxes.
import { type Field, fieldsOf, nameOf } from "./fields.ts";
import type { List } from "./list.ts";
import type { Column, ItemPattern } from "./sheet.ts";
import { attribute, classesOf, heightOf, numberIn, type Shown, styleOf, unionOf, wordsOf } from "./shown.ts";
import { headingText, looksLikeHeader } from "./tables.ts";

/** The share of the items that must have a class or a field for it to be typical. */
const TYPICAL = 0.7;
/** How far a heading may be shifted against its column, and how far above the list it may lie. */
const HEADING_SHIFT = 24;
const HEADING_REACH = 80;
const MOST_SAMPLED = 40;
const HIGHEST_BLANK = 300;

function typical<T>(sets: T[][]): T[] {
  const counts = new Map<T, number>();
  for (const value of sets.flatMap((set) => [...new Set(set)])) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= sets.length * TYPICAL)
    .sort((a, b) => b[1] - a[1])
    .map(([value]) => value);
}

const keysOf = (item: Shown): string[] => fieldsOf(item).map(({ column }) => column);

/** What the largest group of alike elements among these looks like. */
export function patternOf(elements: Shown[]): ItemPattern | undefined {
  const byTag = new Map<string, Shown[]>();
  for (const shown of elements) {
    const alike = byTag.get(shown.tag) ?? [];
    if (shown.filled && alike.length < MOST_SAMPLED) byTag.set(shown.tag, [...alike, shown]);
  }
  const [tag, sample] = [...byTag].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (!tag || !sample) return undefined;
  const [mark] = typical(sample.map(classesOf));
  const fields = typical(sample.map(keysOf));
  return fields.length > 0 || mark || /^(li|article)$/.test(tag) ? { tag, mark, fields } : undefined;
}

function fits(shown: Shown, { tag, mark, fields }: ItemPattern): boolean {
  if (shown.tag !== tag) return false;
  if (mark ? classesOf(shown).includes(mark) : /^(li|article)$/.test(tag) || !shown.filled) return true;
  const keys = keysOf(shown);
  const shared = fields.filter((key) => keys.includes(key)).length;
  return mark ? fields.length > 1 && shared === fields.length : shared * 2 >= fields.length;
}

export function itemsIn(root: Shown, patterns: ItemPattern[]): Shown[] {
  const items = patterns.reduce(
    (outer, pattern) => outer.flatMap(({ children }) => children.filter((child) => fits(child, pattern))),
    [root],
  );
  const [first] = items;
  // A virtual list reuses its items, and places them by style.
  return first && styleOf(first).position === "absolute"
    ? items.sort((a, b) => Math.round(a.rect.top - b.rect.top) || a.rect.left - b.rect.left)
    : items;
}

const boxOf = (field: Field): Shown => field.parts[0] as Shown;
const liesOnALine = (boxes: Shown[]): boolean =>
  boxes.length > 1 &&
  boxes.every(
    ({ rect }, index) =>
      index === 0 || (rect.top < (boxes[index - 1] as Shown).rect.bottom && rect.left !== boxes[index - 1]?.rect.left),
  );

/** Of these headings, the one over a field: by its left edge, its right edge or its middle. */
function headingOver({ rect }: Shown, headings: Shown[]): Shown | undefined {
  const shift = ({ rect: other }: Shown): number =>
    Math.min(
      ...[
        other.left - rect.left,
        other.right - rect.right,
        (other.left + other.right - rect.left - rect.right) / 2,
      ].map(Math.abs),
    );
  return headings.filter((heading) => shift(heading) <= HEADING_SHIFT).sort((a, b) => shift(a) - shift(b))[0];
}

function isHeaderOf(row: Shown, below: Shown): boolean {
  const [headings = [], boxes = []] = [row, below].map((each) => fieldsOf(each).map(boxOf));
  const isNamed = (shown: Shown): boolean => /head/i.test(attribute(shown, "class"));
  return (
    liesOnALine(headings) &&
    liesOnALine(boxes) &&
    ((isNamed(row) && !isNamed(below)) || looksLikeHeader(headings, boxes))
  );
}

/** The headings in a row of boxes just above the list, or above the box in which it scrolls. */
function headingsAbove(first: Shown, boxes: Shown[]): Shown[] {
  for (let at: Shown | undefined = first, level = 0; at?.parent && level < 5; at = at.parent, level++) {
    const own: Shown = at;
    const before = at.parent.children.findLast(
      (other) =>
        other.filled &&
        other.order < own.order &&
        !(level === 0 && attribute(other, "class") === attribute(first, "class")),
    );
    if (!before) continue;
    const headings = fieldsOf(before).map(boxOf).filter(wordsOf);
    const isNear = own.rect.top - before.rect.bottom < HEADING_REACH || level === 0;
    const linesUp =
      liesOnALine(headings) &&
      new Set(boxes.flatMap((box) => headingOver(box, headings) ?? [])).size >= Math.max(2, headings.length * TYPICAL);
    return isNear && linesUp ? headings : [];
  }
  return [];
}

function indexOf(item: Shown): number | undefined {
  return numberIn(item, "aria-rowindex") ?? numberIn(item, "aria-posinset") ?? numberIn(item, "data-index");
}

/** A blank item is a row that is still to come, unless its height says that it only keeps room. */
function withoutSpacers(items: Shown[]): Shown[] {
  const highest = items.reduce((most, { filled, rect }) => (filled ? Math.max(most, heightOf(rect)) : most), 0);
  return items.filter(
    ({ filled, rect }) => filled || (heightOf(rect) > 0 && heightOf(rect) <= (2 * highest || HIGHEST_BLANK)),
  );
}

export function readItems(root: Shown, patterns: ItemPattern[]): List {
  const items = withoutSpacers(itemsIn(root, patterns));
  const [first, second] = items.filter((item) => item.filled);
  const header = first && second && isHeaderOf(first, second) ? first : undefined;
  const lines = items.filter((item) => item !== header).map((item) => ({ item, fields: fieldsOf(item) }));
  const leader = lines.find(({ fields }) => fields.length > 0);
  const boxes = leader?.fields.map(boxOf) ?? [];
  const headings = header
    ? fieldsOf(header).map(boxOf)
    : leader && liesOnALine(boxes)
      ? headingsAbove(leader.item, boxes)
      : [];
  const columns: Column[] = [];
  const known = new Set<string>();
  for (const { fields } of lines)
    for (const [place, field] of fields.entries()) {
      if (known.has(field.column)) continue;
      known.add(field.column);
      const heading = headingOver(boxOf(field), headings);
      const after = columns.findIndex(({ key }) => key === fields[place - 1]?.column);
      columns.splice(after + 1, 0, {
        key: field.column,
        name: heading ? headingText(heading) : nameOf(field),
        shape: field.shape,
      });
    }
  const rows = lines.map(({ item, fields }) => ({
    shown: item,
    rect: heightOf(item.rect) > 0 ? item.rect : unionOf(item.children),
    index: indexOf(item),
    cells: fields,
  }));
  const promised = leader && numberIn(leader.item, "aria-setsize");
  return { kind: "items", root, items: patterns, columns, rows, promised };
}
