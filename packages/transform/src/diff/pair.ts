import type { Item } from "./items.ts";

/** Two items with the same mark are twins. An item without one takes no part. */
type Mark = (item: Item) => string | undefined;

/** Pairs what is still single, in order where several have one mark. */
function pairBy(before: Item[], after: Item[], mark: Mark): void {
  const waiting = new Map<string | undefined, Item[]>();
  for (const item of before.toReversed()) {
    const name = item.twin ? undefined : mark(item);
    if (name === undefined) continue;
    const others = waiting.get(name);
    if (others) others.push(item);
    else waiting.set(name, [item]);
  }
  for (const item of after) {
    const twin = item.twin ? undefined : waiting.get(mark(item))?.pop();
    if (twin) [item.twin, twin.twin] = [twin, item];
  }
}

const byKey: Mark = ({ node }) => (node.key === undefined ? undefined : `${node.tag} ${node.key}`);

/** Pairs the items that stand for the same element. */
export function pairByIdentity(before: Item[], after: Item[]): void {
  pairBy(before, after, ({ node }) => ("id" in node.attributes ? `${node.tag} ${node.attributes.id}` : undefined));
  pairBy(before, after, (item) => byKey(item)?.concat(item.content));
  pairBy(before, after, byKey);
}

/** Each item's successor in its own snapshot. */
function successors(...lists: Item[][]): Map<Item | undefined, Item | undefined> {
  return new Map(lists.flatMap((items) => items.map((item, index) => [item, items[index + 1]] as const)));
}

/** One Like button looks like another, so a control is its forerunner's twin only if both follow the same thing. */
function pairControls(before: Item[], after: Item[], next: ReturnType<typeof successors>): void {
  for (const [index, item] of after.entries()) {
    const anchor = after[index - 1]?.twin;
    const twin = index === 0 ? before[0] : anchor && next.get(anchor);
    if (twin && !twin.twin && !item.twin && twin.look === item.look) [item.twin, twin.twin] = [twin, item];
  }
}

/** Pairs items whose elements the page has replaced: those that say the same, then texts in the same place. */
export function pairByLikeness(before: Item[], after: Item[]): void {
  const place = ({ node: { box } }: Item): string => `${box?.x},${box?.y},${box?.height}`;
  pairBy(before, after, (item) => item.content + place(item));
  pairBy(before, after, (item) => item.content);
  pairBy(before, after, (item) => (item.node.tag === "interactive" ? undefined : item.look));
  // A text that comes with other controls is another post or card, and no new wording of the old one.
  const next = successors(before, after);
  const company = (item?: Item): string => (item && !item.twin && item.node.tag !== "text" ? item.look : "");
  const marks = new Map([...before, ...after].map((item) => [item, place(item) + company(next.get(item))]));
  pairBy(before, after, (item) => (item.node.tag === "text" && item.node.box ? marks.get(item) : undefined));
  pairControls(before, after, next);
}

/** The items that now come before something that they followed, or the reverse. */
export function outOfOrder(after: Item[]): Set<Item> {
  const paired = after.flatMap((item) => (item.twin ? [{ item, was: item.twin.index }] : []));
  const displaced = new Set<Item>();
  let latest = -1;
  for (const { item, was } of paired) {
    if (was < latest) displaced.add(item);
    latest = Math.max(latest, was);
  }
  let earliest = Number.POSITIVE_INFINITY;
  for (const { item, was } of paired.reverse()) {
    if (was > earliest) displaced.add(item);
    earliest = Math.min(earliest, was);
  }
  return displaced;
}
