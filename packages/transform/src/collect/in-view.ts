// Skipping what is out of view, so that the cost of a snapshot follows the view and not the page.
import { get, isElement } from "../dom/nodes.ts";
import { NUDGE, type Rect } from "../layout/index.ts";
import { heightOf, intersection, isEmpty, widthOf } from "../layout/rect.ts";
import { leftOut } from "../scene/debug.ts";
import { type Part, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";

/** An inline box says nothing of the height of a picture or inline block in it. */
const INLINE_REACH = 800;
const LONG_RUN = 48;
const MANY_LEADS = 200;
/** How many siblings are looked at beyond each end of the view, since one may overflow into it. */
const MARGIN = 6;

/** The part of the window in which a parent's content can show, or undefined where all must be visited. */
function windowFor({ window, options, partOf, cutAt }: Scene, parent: Part): Rect | undefined {
  if (!window) return undefined;
  if (cutAt !== undefined) return intersection(parent.contentClip, window);
  if (!options.around) return parent.contentClip;
  const target = partOf.get(options.around.path[0] as Element);
  return target?.holds(parent) ? undefined : intersection(parent.contentClip, window);
}

const hasNoBox = (rect: Rect): boolean => widthOf(rect) === 0 && heightOf(rect) === 0;

/** Whether neither an element nor anything in it can show. */
export function isOutOfReach(scene: Scene, element: Element, rect: Rect, parent: Part): boolean {
  const window = windowFor(scene, parent);
  if (!window || !scene.geometry || parent.frame.leads.get(parent.element)?.has(element)) return false;
  if (isEmpty(window)) return true;
  const above = window.top - rect.bottom;
  const below = rect.top - window.bottom;
  const aside = Math.max(window.left - rect.right, rect.left - window.right);
  if (Math.max(above, below, aside) <= NUDGE) return false;
  const display = scene.layout.style(element, "display");
  if (display === "contents" || (display === "inline" && hasNoBox(rect))) return false;
  if (display === "inline") return Math.max(above, below, aside) > INLINE_REACH;
  if (below > NUDGE) return true;
  const overflow = scene.geometry.overflow(element);
  const { scaleX, scaleY } = parent.frame;
  return (
    above - NUDGE > overflow.height * scaleY - heightOf(rect) || aside - NUDGE > overflow.width * scaleX - widthOf(rect)
  );
}

/** A part's children, without the stretches of a long run that lie above or below the view. */
export function childrenNearView(scene: Scene, part: Part): ArrayLike<Node> {
  const nodes = scene.flat.children(part.element);
  const window = windowFor(scene, part);
  if (!window || !nodes[LONG_RUN] || !runsDownward(part)) return nodes;
  // Where most must be visited anyway, the search would only add to that.
  const leads = part.frame.leads.get(part.element)?.size ?? 0;
  if (leads > MANY_LEADS && !nodes[leads * 3]) return nodes;
  const run = new DownwardRun(scene, part, nodes);
  const start = isEmpty(window)
    ? 0
    : run.step(
        run.firstWhere((rect) => rect.bottom > window.top - NUDGE),
        -MARGIN,
      );
  const end = isEmpty(window)
    ? 0
    : run.step(
        run.firstWhere((rect) => rect.top > window.bottom + NUDGE, start),
        MARGIN,
      );
  const near: Node[] = [];
  for (let index = start, node = nodes[index]; node && index < end; node = nodes[++index]) near.push(node);
  if (start > 0 || nodes[end]) leftOut(scene, part.element, "those of its children that are out of view");
  return withLeads(near, part);
}

function withLeads(near: Node[], part: Part): Node[] {
  const leads = part.frame.leads.get(part.element);
  if (!leads) return near;
  const known = new Set(near);
  const precedes = (a: Node, b: Node): boolean => (get(a, "compareDocumentPosition").call(a, b) & 4) !== 0;
  const others = [...leads].filter((lead) => !known.has(lead)).sort((a, b) => (precedes(a, b) ? -1 : 1));
  const before = others.filter((lead) => near[0] && precedes(lead, near[0]));
  return [...before, ...near, ...others.slice(before.length)];
}

/** Whether each child in the flow lies no higher than the one before. */
function runsDownward(part: Part): boolean {
  const box = part.display === "contents" ? part.boxParent : part;
  if (!box || box.display === "table-row" || box.element.namespaceURI !== "http://www.w3.org/1999/xhtml") return false;
  if (box.sets("writing-mode", "horizontal-tb")) return false;
  if (box.display.includes("grid") && box.sets("grid-auto-flow", "row")) return false;
  if (box.display.includes("flex")) {
    const flow = `${box.style("flex-direction")} ${box.style("flex-wrap")}`;
    if (flow !== "column nowrap" && flow !== "row wrap") return false;
  }
  for (let ancestor: Part | undefined = box; ancestor; ancestor = ancestor.parent) {
    if (ancestor.sets("columns", "auto") && ancestor.style("columns") !== "auto auto") return false;
    if (ancestor.sets("transform") && !isUpright(ancestor.style("transform"))) return false;
    if (ancestor.sets("rotate") || ancestor.sets("scale")) return false;
  }
  return true;
}

const isUpright = (transform: string): boolean => /^matrix\([\d.]+, 0, 0, [\d.]+,/.test(transform);

/** Searches children by their height on the page. It never asks for their number, which a browser has to count. */
class DownwardRun {
  private readonly scene: Scene;
  private readonly part: Part;
  private readonly nodes: ArrayLike<Node>;
  private readonly rects = new Map<number, Rect | undefined>();

  constructor(scene: Scene, part: Part, nodes: ArrayLike<Node>) {
    this.scene = scene;
    this.part = part;
    this.nodes = nodes;
  }

  /** The first index from which on the next child in the flow passes the test, or the end. */
  firstWhere(test: (rect: Rect) => boolean, from = 0): number {
    const passes = (index: number): boolean => {
      const rect = this.rects.get(this.nextInFlow(index, 1));
      return !rect || test(rect);
    };
    let [low, high] = [from, from];
    for (let stride = 8; !passes(high); stride *= 2) [low, high] = [high + 1, high + stride];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (passes(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The index that lies a number of children in the flow further on or back, and past the rest of their row. */
  step(index: number, count: number): number {
    const direction = Math.sign(count);
    let at = index;
    for (let left = Math.abs(count), last: Rect | undefined; at >= 0 && this.nodes[Math.max(0, at - 1)]; ) {
      at = this.nextInFlow(at + direction, direction);
      const rect = this.rects.get(at);
      const sameRow = rect && last && Math.min(rect.bottom, last.bottom) - Math.max(rect.top, last.top) > 2;
      if (!rect || (--left <= 0 && !sameRow)) break;
      last = rect;
    }
    return Math.max(0, at);
  }

  private nextInFlow(index: number, direction: number): number {
    let at = index;
    while (at >= 0 && this.nodes[at] && !this.flowRect(at)) at += direction;
    return at;
  }

  private flowRect(index: number): Rect | undefined {
    if (this.rects.has(index)) return this.rects.get(index);
    const { geometry, layout } = this.scene;
    const node = this.nodes[index];
    let rect: Rect | undefined;
    if (geometry && node && isElement(node)) {
      rect = toTop(this.part.frame, geometry.rect(node));
      const has = (property: string, ...values: string[]): boolean => values.includes(layout.style(node, property));
      const inFlow = !hasNoBox(rect) && IN_FLOW.every(([property, ...values]) => has(property, ...values));
      if (!inFlow) rect = undefined;
    }
    this.rects.set(index, rect);
    return rect;
  }
}

const IN_FLOW: [string, ...string[]][] = [
  ["position", "static", "relative"],
  ["top", "auto", "0px"],
  ["transform", "none"],
  ["translate", "none"],
  ["float", "none"],
  ["order", "0"],
  ["grid-row-start", "auto"],
];
