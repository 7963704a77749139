import { get } from "../dom/nodes.ts";
import type { Geometry, Rect } from "../layout/index.ts";
import { heightOf, inset, overlaps, rectAt, widthOf } from "../layout/rect.ts";
import { type Part, type PlacedDocument, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";

/** How far from one element a box out of flow may lie and still overflow onto it. */
const OUT_OF_FLOW_REACH = 100;

/** Where the viewport of a frame element lies, given its border box, and by how much it is scaled. */
export function viewOfFrame(
  element: Element,
  rect: Rect,
  geometry: Geometry,
  style: (property: string) => string,
): Pick<PlacedDocument, "view" | "scaleX" | "scaleY"> {
  const metrics = geometry.metrics(element);
  const scaleX = scaleOf(widthOf(rect), metrics.offsetWidth);
  const scaleY = scaleOf(heightOf(rect), metrics.offsetHeight);
  const padding = (side: string): number => Number.parseFloat(style(`padding-${side}`)) || 0;
  const view = rectAt(
    rect.left + (metrics.clientLeft + padding("left")) * scaleX,
    rect.top + (metrics.clientTop + padding("top")) * scaleY,
    (metrics.clientWidth - padding("left") - padding("right")) * scaleX,
    (metrics.clientHeight - padding("top") - padding("bottom")) * scaleY,
  );
  return { view, scaleX, scaleY };
}

/** The untransformed size is rounded to whole pixels, so a smaller difference is no scale. */
export function scaleOf(drawn: number, own: number): number {
  return own > 0 && Math.abs(drawn - own) >= 1 ? drawn / own : 1;
}

/** The document in a frame element, if it is of our origin and some of it can show. */
export function frameInside(scene: Scene, host: Part): PlacedDocument | undefined {
  const { layout, geometry } = scene;
  const document = host.visible && overlaps(host.rect, host.clip) && layout.frameDocument(host.element);
  if (!document) return undefined;
  const placement = geometry
    ? viewOfFrame(host.element, host.rect, geometry, (property) => host.style(property))
    : { view: host.rect, scaleX: 1, scaleY: 1 };
  return { document, layout, page: layout.page(document), host, ...placement, topLayer: [], leads: new Map() };
}

/** Notes the ways to what lies outside its ancestors' boxes, so that the walk can skip all else that is out of view. */
export function openFrame(scene: Scene, frame: PlacedDocument): void {
  const { geometry, options } = scene;
  if (!geometry) return;
  frame.topLayer = geometry.topLayer(frame.document);
  if (!scene.window) return;
  const near = options.full && inset(scene.window, -OUT_OF_FLOW_REACH, -OUT_OF_FLOW_REACH);
  const isNear = (moved: Element): boolean =>
    !near || overlaps(inset(toTop(frame, geometry.rect(moved)), -1, -1), near);
  const outOfFlow = geometry.strays(frame.document, (!frame.host && near) || undefined).filter(isNear);
  const targets = [...outOfFlow, ...frame.topLayer.map((top) => top.element)];
  const target = options.around?.path.find((element) => get(element, "ownerDocument") === frame.document);
  if (target) targets.push(target);
  for (let element of targets) {
    for (let parent = scene.flat.parent(element); parent; parent = scene.flat.parent(element)) {
      const known = frame.leads.get(parent);
      frame.leads.set(parent, (known ?? new Set<Element>()).add(element));
      if (known) break;
      element = parent;
    }
  }
}
