import type { Snapshot, SnapshotNode } from "../tree.ts";
import { isContainer, walk } from "../walk.ts";
import { type Item, itemsOf } from "./items.ts";
import { Moves } from "./moves.ts";
import { outOfOrder, pairByIdentity, pairByLikeness } from "./pair.ts";
import { Motion } from "./scrolling.ts";

type Verdict = "added" | "changed" | "removed";

export interface DiffOptions {
  /** The keys of the earlier snapshot's nodes that are still on the page, beyond the edge of the view. */
  outOfView?: Iterable<number>;
}

const isNode = (child: SnapshotNode | string): child is SnapshotNode => typeof child !== "string";

/** A native dialog hides the page without changing it. */
const showsNativeDialog = (snapshot: Snapshot): boolean =>
  snapshot.children.some((child) => isNode(child) && child.tag === "dialog" && "type" in child.attributes);

function hasMoved({ node, twin }: Item): boolean {
  const [own, other] = [node.box, twin?.node.box];
  return own?.x !== other?.x || own?.y !== other?.y || own?.width !== other?.width || own?.height !== other?.height;
}

/** The nodes that have a verdict, in reading order, each with all that it holds unless that has another. */
function gather(
  root: Snapshot,
  verdicts: Map<SnapshotNode, Verdict>,
  only: Map<SnapshotNode, SnapshotNode["children"]>,
): SnapshotNode[] {
  const section = (tag: Verdict): SnapshotNode => ({ tag, attributes: {}, children: [] });
  const sections = { added: section("added"), changed: section("changed"), removed: section("removed") };
  walk(root, sections, {
    enter(node, into) {
      const verdict = verdicts.get(node);
      if (!verdict) return into;
      const whole = verdict === "changed" || !isContainer(node);
      const copy = { ...node, children: whole ? (only.get(node) ?? node.children) : [] };
      into[verdict].children.push(copy);
      // A box that scrolled is named alone, and its content is judged for itself.
      if (isContainer(node) && only.has(node)) return into;
      return whole ? undefined : { ...into, [verdict]: copy };
    },
  });
  return Object.values(sections).filter(({ children }) => children.length);
}

/** A copy in which each node that moved says where to. */
function withDestinations(section: SnapshotNode, destinations: Map<unknown, string>): SnapshotNode {
  const holder: SnapshotNode = { ...section, children: [] };
  walk(section, holder, {
    enter(node, parent) {
      const name = destinations.get(node.attributes);
      const copy = {
        ...node,
        attributes: name ? { ...node.attributes, moved_to: name } : node.attributes,
        children: [],
      };
      parent.children.push(copy);
      return copy;
    },
    text: (text, parent) => parent.children.push(text),
  });
  return holder.children[0] as SnapshotNode;
}

const hasScrolled = ({ node, twin }: Item): boolean =>
  node.tag === "scrollable" &&
  ["scroll_x", "scroll_y"].some((axis) => node.attributes[axis] !== twin?.node.attributes[axis]);

/** The blocks that a text has lost, where the rest of it is as it was. */
function blocksLost(before: SnapshotNode, after: SnapshotNode): SnapshotNode["children"] {
  if (before.tag !== "text" || after.children.length >= before.children.length) return [];
  // One that moved down has only had its end pushed out of view.
  if ((after.box?.y ?? 0) > (before.box?.y ?? 0)) return [];
  const kept = new Set(after.children.map((block) => JSON.stringify(block)));
  const lost = before.children.filter((block) => !kept.has(JSON.stringify(block)));
  return lost.length === before.children.length - after.children.length ? lost : [];
}

/** Finds, for a table or list of the older snapshot, the one that it has become. */
function collectionTwins(before: Item[], after: Item[]): Map<SnapshotNode | undefined, SnapshotNode> {
  const byKey = new Map(after.map(({ collection }) => [collection?.key, collection]));
  byKey.delete(undefined);
  const twins = new Map<SnapshotNode | undefined, SnapshotNode>();
  for (const { collection, twin } of before) {
    const now = byKey.get(collection?.key) ?? twin?.collection;
    if (collection && now && !twins.has(collection)) twins.set(collection, now);
  }
  return twins;
}

/**
 * What is `added`, `changed` or `removed` between two snapshots of one document, under the root of the later one.
 * `moved_count` counts what merely moved or scrolled away.
 */
export function diff(before: Snapshot, after: Snapshot, options: DiffOptions = {}): Snapshot {
  if (showsNativeDialog(before) || showsNativeDialog(after)) return after;
  const [oldItems, newItems] = [itemsOf(before), itemsOf(after)];
  const [forward, backward] = [new Motion(before, after), new Motion(after, before)];
  const outOfView = new Set<number | undefined>(options.outOfView);
  const isOutOfView = (item: Item): boolean => outOfView.has(item.node.key);
  pairByIdentity(oldItems, newItems);
  // What scrolls in is new to the reader, however much it resembles what scrolls out.
  pairByLikeness(
    oldItems.filter((item) => !forward.scrollsAway(item) && !isOutOfView(item)),
    newItems.filter((item) => !backward.scrollsAway(item)),
  );
  const moves = new Moves(before, after);
  moves.pair(oldItems, newItems);
  /** By a node's attributes, which its copies share. */
  const destinations = new Map<unknown, string>();
  for (const item of newItems) {
    const name = item.twin && moves.destination(item.twin, item);
    if (name) destinations.set(item.node.attributes, name);
  }

  const verdicts = new Map<SnapshotNode, Verdict>();
  const collections = collectionTwins(oldItems, newItems);
  const lasting = new Set(collections.values());
  /** Reports a table or list whole, if it is in both snapshots. */
  const reportWhole = (collection: SnapshotNode | undefined): boolean => {
    if (!collection || !lasting.has(collection)) return false;
    verdicts.set(collection, "changed");
    return true;
  };
  let moved = 0;

  const scrolled = new Map<SnapshotNode, SnapshotNode["children"]>();
  const displaced = outOfOrder(newItems.filter(({ node }) => !destinations.has(node.attributes)));
  for (const item of newItems) {
    const { node, twin, collection } = item;
    if (!twin) {
      if (backward.scrollsAway(item) || !reportWhole(collection)) verdicts.set(node, "added");
    } else if (hasScrolled(item)) {
      verdicts.set(node, "changed");
      scrolled.set(node, []);
    } else if (
      displaced.has(item) ||
      destinations.has(node.attributes) ||
      (collections.get(twin.collection) !== collection && twin.collection && collection)
    ) {
      reportWhole(collections.get(twin.collection));
      if (!reportWhole(collection)) verdicts.set(node, "changed");
    } else if (item.content === twin.content) {
      if (hasMoved(item)) moved++;
    } else if (item.words !== twin.words && (forward.crossesEdge(twin) || backward.crossesEdge(item))) {
      if (twin.words.includes(item.words)) moved++;
      else verdicts.set(node, "added");
    } else if (item.words === twin.words || !reportWhole(collection)) {
      verdicts.set(node, "changed");
    }
  }

  const gone = new Map<SnapshotNode, Verdict>();
  const lostBlocks = new Map<SnapshotNode, SnapshotNode["children"]>();
  const pushed = forward.pushedAway(oldItems);
  const ids = new Set(newItems.flatMap(({ node, controls }) => [node, ...controls]).map((node) => node.attributes.id));
  const remains = ({ attributes: { id } }: SnapshotNode): boolean => id !== undefined && ids.has(id);
  for (const item of oldItems) {
    const { node, twin, collection, controls } = item;
    if (twin) {
      if (collection || forward.crossesEdge(item)) continue;
      if (twin.controls.length < controls.length) {
        for (const control of controls)
          if (!remains(control) && !outOfView.has(control.key)) gone.set(control, "removed");
        continue;
      }
      const blocks = blocksLost(node, twin.node);
      if (blocks.length === 0) continue;
      lostBlocks.set(node, blocks);
      gone.set(node, "removed");
    } else if (forward.scrollsAway(item) || isOutOfView(item) || pushed.has(item)) moved++;
    else if (!reportWhole(collections.get(collection)) && !remains(node)) gone.set(node, "removed");
  }

  const events = after.children.filter((child) => isNode(child) && child.tag === "said");
  return {
    tag: "viewport",
    attributes: moved ? { ...after.attributes, moved_count: moved } : { ...after.attributes },
    children: [
      ...gather(after, verdicts, scrolled).map((section) => withDestinations(section, destinations)),
      ...gather(before, gone, lostBlocks),
      ...events,
    ],
  };
}
