// Finding a point at which a click reaches an element.

import { hostOf } from "../dom/flat-tree.ts";
import { imageOf } from "../dom/image-maps.ts";
import { tagOf } from "../dom/nodes.ts";
import type { Rect } from "../layout/index.ts";
import { areaOf, heightOf, holdsPoint, intersection, middleOf, type Point, subtract, widthOf } from "../layout/rect.ts";
import { type Part, type PlacedDocument, toTop } from "../scene/part.ts";
import { FAINTEST } from "../visibility/elements.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import type { ClearShots } from "./clear-shot.ts";

const MOST_TRIES = 6;
const SHARES = [0.5, 0.15, 0.85];

/** `filled`: the controls in it leave it no room of its own, so the point lies on one of them. */
export type Aim = { point: Point; central: boolean; filled?: boolean } | { cover: Element | undefined } | undefined;

/** Undefined if no part of it is in the viewport. */
export function aimAt(tree: LayoutTree, part: Part, clear?: ClearShots): Aim {
  const rect = part.control?.rect ?? part.rect;
  const view = viewOf(tree, part);
  const whole = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
  if (!isRoomy(intersection(rect, view))) return undefined;
  const middle = whole(middleOf(rect));
  let cover: Element | undefined;
  let onNested: Point | undefined;
  let last: Element | undefined;
  const hits = (point: Point): boolean => {
    if (tree.options.covers?.some((outer) => holdsPoint(outer, point))) return false;
    last = hitAt(tree, part.frame, point);
    if (last && reaches(tree, last, part)) return true;
    if (last && tree.flat.contains(part.element, last)) onNested ??= point;
    cover ??= last;
    return false;
  };
  if (
    holdsPoint(view, middle) &&
    !clear?.isBetweenLines(part, middle) &&
    (clear?.isClear(part, middle) || hits(middle))
  )
    return { point: middle, central: !part.svg && part.tag !== "area" && widthOf(rect) >= 4 && heightOf(rect) >= 4 };
  const areas = areasOf(tree, part, rect)
    .map((area) => intersection(area, view))
    .filter(isRoomy);
  if (areas.length === 0) return undefined;
  let open = areas;
  for (let tries = 0; tries < MOST_TRIES && open.length > 0; tries++) {
    const [largest, ...rest] = open.sort((a, b) => areaOf(b) - areaOf(a)) as [Rect, ...Rect[]];
    const point = whole(middleOf(largest));
    if (clear?.isClear(part, point) || hits(point)) return { point, central: false };
    const obstacle = last && !tree.flat.contains(last, part.element) ? tree.partOf.get(last)?.rect : undefined;
    open =
      obstacle && holdsPoint(obstacle, point) ? open.flatMap((area) => subtract(area, obstacle)).filter(isRoomy) : rest;
  }
  // Round and turned shapes fill only some of their boxes.
  for (const area of areas.slice(0, 2)) {
    for (const [across, down] of SHARES.flatMap((x) => SHARES.map((y) => [x, y] as const)).slice(1)) {
      const point = whole({ x: area.left + widthOf(area) * across, y: area.top + heightOf(area) * down });
      if (hits(point)) return { point, central: false };
    }
  }
  return onNested ? { point: onNested, central: false, filled: true } : { cover };
}

const isRoomy = (area: Rect): boolean => widthOf(area) >= 1 && heightOf(area) >= 1;

/** Where it can be hit now. A reading of the whole page has opened the scrolling boxes, so they are applied again. */
export function viewOf(tree: LayoutTree, part: Part): Rect {
  let view = intersection(part.clip, tree.frame.view);
  for (let anchor = part.anchor; anchor; anchor = anchor.parent?.anchor) {
    if (anchor.isRoot || anchor.scroll) view = intersection(view, anchor.isRoot ? anchor.frame.view : anchor.rect);
  }
  return view;
}

function areasOf({ geometry }: LayoutTree, part: Part, rect: Rect): Rect[] {
  if (part.display !== "inline" || !geometry) return [rect];
  const lines = geometry.fragments(part.element).map((line) => toTop(part.frame, line));
  const boxes = part.children.flatMap((child) => (child.part && child.display !== "inline" ? [child.rect] : []));
  return [...lines, ...boxes, ...(lines.some(isRoomy) ? [] : [rect])];
}

/** What a click at a point would reach in a frame; or, if it would not get that far, what is in its way. */
function hitAt(tree: LayoutTree, frame: PlacedDocument, point: Point): Element | undefined {
  if (frame.host) {
    const outer = hitAt(tree, frame.host.frame, point);
    if (outer !== frame.host.element) return outer;
  }
  const { view, scaleX, scaleY } = frame;
  return tree.geometry?.elementAt(frame.document, (point.x - view.left) / scaleX, (point.y - view.top) / scaleY);
}

/** Whether a click on `hit` is a click on the part, and not on a control nested in it. */
export function reaches(tree: LayoutTree, hit: Element, part: Part): boolean {
  const field = part.control?.field ?? part.element;
  // A transparent field often lies under the helper that passes clicks on to it.
  if (part.opacity < FAINTEST && hit.parentNode === field.parentNode && !tree.partOf.get(hit)?.control) return true;
  // Firefox answers with the image, whichever of its areas lies there.
  if (part.tag === "area" && hit === imageOf(part.element)) return true;
  let nested = false;
  for (let at: Element | undefined = hit; at; at = tree.flat.parent(at)) {
    if (at === part.element || at === field) return !nested;
    if (!nested && tagOf(at) === "label" && tree.lookup.fieldOf(at) === field) return true;
    nested ||= !!tree.partOf.get(at)?.control;
  }
  // A hit on slotted text is reported as one on the host, which is that text's parent.
  return part.worded && isHostAround(hit, part.element) && holdsSlottedText(part, hit);
}

function isHostAround(hit: Element, element: Element): boolean {
  for (let host = hostOf(element); host; host = hostOf(host)) if (host === hit) return true;
  return false;
}

function holdsSlottedText(part: Part, host: Element): boolean {
  return part.children.some((child) =>
    child.part ? holdsSlottedText(child, host) : child.inked && child.node?.parentNode === host,
  );
}
