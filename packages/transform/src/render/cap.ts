import { shorten } from "../characters.ts";
import { TransformError } from "../error.ts";
import type { Attributes, SnapshotNode } from "../tree.ts";
import { isContainer, walk } from "../walk.ts";

type Renderer = (root: SnapshotNode) => string;

// A position counts what lies before it in document order: one for each node, one for each character.

/** A copy of the tree up to a position. Text that is cut short ends in "…". */
function upTo(root: SnapshotNode, position: number): SnapshotNode {
  const holder: SnapshotNode = { ...root, children: [] };
  let left = position + 1;
  walk(root, holder, {
    enter(node, parent) {
      if (left <= 0) return undefined;
      left--;
      const copy = { ...node, children: [] };
      parent.children.push(copy);
      return copy;
    },
    text(text, parent) {
      if (left > 0) parent.children.push(shorten(text, left));
      left -= text.length;
    },
  });
  return holder.children[0] as SnapshotNode;
}

/** Where a cut may fall, from the cleanest kind of place to the roughest. Words beyond `reach` cannot fit. */
function cutPoints(root: SnapshotNode, reach: number): { elements: number[]; blocks: number[]; words: number[] } {
  const points = { elements: [0], blocks: [0], words: [0] };
  let position = -1;
  let characters = 0;
  walk(root, true, {
    enter(node, listed) {
      position++;
      return listed && isContainer(node);
    },
    text(text) {
      for (const space of text.slice(0, Math.max(0, reach - characters)).matchAll(/(?<=\S)\s/g)) {
        points.words.push(position + space.index);
      }
      position += text.length;
      characters += text.length;
    },
    leave(node, _, listed) {
      if (listed) points.elements.push(position);
      else if (node.tag === "block") points.blocks.push(position);
    },
  });
  return points;
}

/** The last index below `count` that passes, given that 0 does. It tries small ones first, which are cheap. */
function lastPassing(count: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = 1;
  while (high < count && passes(high)) [low, high] = [high, high * 2];
  high = Math.min(high, count);
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** The root's attributes with the mark. Long ones are shortened; under a tiny cap, the last ones go. */
function markedAttributes(root: SnapshotNode, maxChars: number, render: Renderer): Attributes {
  const longest = Math.max(200, Math.floor(maxChars / 4));
  const entries = Object.entries(root.attributes).map(([name, value]) => [
    name,
    typeof value === "string" ? shorten(value, longest) : value,
  ]);
  for (;;) {
    const attributes = { ...Object.fromEntries(entries), truncated: true };
    const { length } = render({ ...root, attributes, children: [] });
    if (length <= maxChars) return attributes;
    if (!entries.pop()) {
      const message = `A snapshot in this format cannot be cut to ${maxChars} characters: an empty one has ${length}.`;
      throw new TransformError("usage", message, "Allow more characters, such as 2000.");
    }
  }
}

/** Events come last, and may never be shown again, so they move ahead of the cut unless they would crowd out the page. */
function eventsFirst(root: SnapshotNode, fits: (events: SnapshotNode) => boolean): SnapshotNode {
  const isEvent = (child: SnapshotNode | string): boolean => typeof child !== "string" && child.tag === "said";
  const events = root.children.filter(isEvent);
  if (!events.length || !fits({ ...root, children: events })) return root;
  return { ...root, children: [...events, ...root.children.filter((child) => !isEvent(child))] };
}

/** As much of a snapshot that is too long as fits, marked `truncated`. */
export function renderCapped(whole: SnapshotNode, maxChars: number, render: Renderer): string {
  const marked = { ...whole, attributes: markedAttributes(whole, maxChars, render) };
  const bare = render({ ...marked, children: [] }).length;
  const room = maxChars - bare;
  const root = eventsFirst(marked, (events) => render(events).length - bare <= room / 2);
  const lengthAt = (position = 0): number => render(upTo(root, position)).length;
  const lastFitting = (points: number[]): number => lastPassing(points.length, (i) => lengthAt(points[i]) <= maxChars);

  const { elements, blocks, words } = cutPoints(root, maxChars);
  const last = lastFitting(elements);
  let cut = elements[last] ?? 0;
  const isHalfEmpty = (): boolean => lengthAt(cut) - bare < room / 2;
  // Only an element that could never fit is cut into: between blocks, else between words, else anywhere.
  if (isHalfEmpty() && lengthAt(elements[last + 1]) - lengthAt(cut) > room) {
    for (const points of [blocks, words]) if (isHalfEmpty()) cut = Math.max(cut, points[lastFitting(points)] ?? 0);
    if (isHalfEmpty()) {
      const further = cut + lastPassing(maxChars, (more) => lengthAt(cut + more) <= maxChars);
      if (render(upTo(root, further)).includes("…")) cut = further;
    }
  }
  return render(upTo(root, cut));
}
