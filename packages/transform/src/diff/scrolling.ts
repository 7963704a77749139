// Tells what left or entered the view by moving from what the page took away or added.
import type { Box, SnapshotNode } from "../tree.ts";
import type { Item } from "./items.ts";

/** The share of a view, at the edge that content scrolls to, where a fixed bar may hide it. */
const BAR_SHARE = 0.15;
/** A scroll of no more than this takes no whole line under a bar. */
const SHORT_SCROLL = 12;

interface Shift {
  x: number;
  y: number;
}

/** A window on content, and how far that content moves on the way to the other snapshot. */
interface Scrollport extends Shift {
  box: Box;
}

function scrollportOf(own: SnapshotNode, other: SnapshotNode | undefined, box: Box): Scrollport {
  const scrolled = (axis: string): number =>
    other ? Number(own.attributes[axis] ?? 0) - Number(other.attributes[axis] ?? 0) : 0;
  return { box, x: scrolled("scroll_x"), y: scrolled("scroll_y") };
}

/** The part of a view that nothing is likely to cover. */
function clearPart({ box, y }: Scrollport): Box {
  const bar = Math.abs(y) > SHORT_SCROLL ? box.height * BAR_SHARE : 0;
  return { ...box, y: y < 0 ? box.y + bar : box.y, height: box.height - bar };
}

function overlaps(box: Box, shift: Shift, area: Box): boolean {
  const [x, y] = [box.x + shift.x, box.y + shift.y];
  return x < area.x + area.width && x + box.width > area.x && y < area.y + area.height && y + box.height > area.y;
}

/** The way from one snapshot to the other, in either direction. */
export class Motion {
  readonly #viewport: Scrollport;

  constructor(from: SnapshotNode, to: SnapshotNode) {
    const { width, height } = from.attributes;
    this.#viewport = scrollportOf(from, to, { x: 0, y: 0, width: Number(width), height: Number(height) });
  }

  /** The views around an item, innermost first, each with the item's whole shift within it. */
  *#views(item: Item): Generator<Scrollport> {
    const shift = { x: 0, y: 0 };
    const add = (view: Scrollport): Scrollport => {
      shift.x += view.x;
      shift.y += view.y;
      return { box: view.box, ...shift };
    };
    for (let around = item.container; around; around = around.container) {
      const { node, twin } = around;
      if (node.box && node.tag !== "dialog") yield add(scrollportOf(node, twin?.node, node.box));
    }
    yield add(this.#viewport);
  }

  #someView(item: Item, test: (box: Box, view: Scrollport) => boolean): boolean {
    const { box } = item.node;
    if (box) for (const view of this.#views(item)) if (test(box, view)) return true;
    return false;
  }

  /** Whether scrolling alone takes it out of view. */
  scrollsAway(item: Item): boolean {
    return this.#someView(item, (box, view) => Boolean(view.x || view.y) && !overlaps(box, view, clearPart(view)));
  }

  /** Whether scrolling takes an edge of the view across it, so that other lines of it show. */
  crossesEdge(item: Item): boolean {
    return this.#someView(item, (box, view) => {
      const area = clearPart(view);
      const inside = box.y + view.y >= area.y && box.y + view.y + box.height <= area.y + area.height;
      return view.x !== 0 || (view.y !== 0 && !inside);
    });
  }

  /** The single items that leave the view if they move down as far as the paired item above them did. */
  pushedAway(items: Item[]): Set<Item> {
    const pushed = new Set<Item>();
    const drops = new Map<Item | undefined, number>();
    for (const item of items) {
      const [own, other] = [item.node.box, item.twin?.node.box];
      const drop = drops.get(item.container) ?? 0;
      if (own && other) drops.set(item.container, other.y + other.height - own.y - own.height);
      else if (drop > 0 && this.#someView(item, (box, view) => !overlaps(box, { x: 0, y: drop }, view.box))) {
        pushed.add(item);
      }
    }
    return pushed;
  }
}
