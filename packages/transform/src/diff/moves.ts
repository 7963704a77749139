// What went to another list, column or section.
import type { Section, Snapshot } from "../tree.ts";
import type { Item } from "./items.ts";

/** A column's name often ends in the number of its cards. */
const stem = ({ name }: Section): string => name.replace(/[\s([]*\d+[)\]]?$/, "");

/** Outermost first. */
function pathOf({ sections = [] }: Snapshot, { node }: Item): Section[] {
  const path: Section[] = [];
  for (let at = sections[node.section ?? -1]; at; at = sections[at.parent ?? -1]) path.unshift(at);
  return path;
}

export class Moves {
  readonly #before: Snapshot;
  readonly #after: Snapshot;

  constructor(before: Snapshot, after: Snapshot) {
    this.#before = before;
    this.#after = after;
  }

  /** The name of the section that an item has entered, if it left another for it and both were there all along. */
  destination(old: Item, now: Item): string | undefined {
    const lacks = (sections: Section[] = [], one: Section): boolean =>
      !sections.some((other) => other.key === one.key || stem(other) === stem(one));
    const [from, to] = [pathOf(this.#before, old), pathOf(this.#after, now)];
    const entered = to.findLast((section) => lacks(from, section) && !lacks(this.#before.sections, section));
    const hasLeft = from.some((section) => lacks(to, section) && !lacks(this.#after.sections, section));
    return hasLeft ? entered?.name : undefined;
  }

  /** A framework makes a card anew in its new column. It is the same card if nothing else looks like it. */
  pair(before: Item[], after: Item[]): void {
    const singles = (items: Item[]): Map<string, Item | undefined> => {
      const byLook = new Map<string, Item | undefined>();
      for (const item of items) {
        const look = item.look.replace(/\0id=[^\0]*/g, "");
        if (!item.twin) byLook.set(look, byLook.has(look) ? undefined : item);
      }
      return byLook;
    };
    const olds = singles(before);
    for (const [look, now] of singles(after)) {
      const old = olds.get(look);
      if (old && now && this.destination(old, now)) [old.twin, now.twin] = [now, old];
    }
  }
}
