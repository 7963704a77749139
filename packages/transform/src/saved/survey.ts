import type { Geometry, Layout, PageState, Rect } from "../layout/index.ts";
import type { NodeRecord } from "./format.ts";
import { FLOW_PROPERTIES, PROPERTY_GROUPS } from "./properties.ts";

/** Pixels between the points at which a click is tried. */
const HIT_SPACING = 40;
/** Nodes out of view are surveyed up to this number, which keeps a very long page's file small enough to read. */
const MAX_DISTANT_NODES = 40_000;

const isInView = (rect: Rect, { width, height }: PageState): boolean =>
  rect.right >= 0 && rect.bottom >= 0 && rect.left <= width && rect.top <= height;

function surveyDocument(document: Document, { width, height }: PageState, layout: Layout, geometry: Geometry): void {
  layout.focus(document);
  geometry.topLayer(document);
  geometry.strays(document);
  const spacing = Math.max(HIT_SPACING, Math.ceil(Math.max(width, height) / 40));
  for (let y = spacing >> 1; y < height; y += spacing) {
    for (let x = spacing >> 1; x < width; x += spacing) geometry.elementAt(document, x, y);
  }
}

function surveyInView(element: Element, tag: string, layout: Layout, geometry: Geometry): void {
  const properties = PROPERTY_GROUPS.flat();
  for (const property of properties) layout.style(element, property);
  for (const pseudo of ["::before", "::after"] as const) {
    if (/^(none|normal|)$/.test(layout.style(element, "content", pseudo))) continue;
    for (const property of properties) layout.style(element, property, pseudo);
  }
  geometry.metrics(element);
  layout.pointsOnHover(element);
  if (layout.style(element, "display") === "inline") geometry.fragments(element);
  if (/^(img|video|canvas)$/.test(tag)) geometry.isOpaque(element, geometry.rect(element));
}

/** Asks a recorder for the facts of the page, so that a later release finds answers to questions of its own. */
export function survey(nodes: Node[], records: NodeRecord[], layout: Layout & { geometry: Geometry }): void {
  const { geometry } = layout;
  /** For each node that has boxes below it, the page that they lie on. */
  const pages: (PageState | undefined)[] = [];
  const inView = new Set<number>();
  let distant = 0;
  records.forEach((record, index) => {
    const element = nodes[index] as Element;
    const page = pages[record.parent ?? -1];
    if (record.kind === "element" && /^(input|textarea|select)$/.test(record.tag)) layout.control(element);
    if (record.kind === "document") {
      if (index > 0 && !inView.has(record.parent ?? -1)) return;
      pages[index] = record.page;
      surveyDocument(nodes[index] as Document, record.page, layout, geometry);
    } else if (!page) return;
    else if (record.kind === "shadow") {
      pages[index] = page;
      inView.add(index);
    } else if (record.kind === "text") {
      const isWanted = inView.has(record.parent) || (record.text.trim() !== "" && distant++ < MAX_DISTANT_NODES);
      if (isWanted) geometry.textRects(nodes[index] as Text);
    } else if (inView.has(record.parent) || distant < MAX_DISTANT_NODES) {
      if (layout.style(element, "display") === "none") return;
      pages[index] = page;
      if (isInView(geometry.rect(element), page)) {
        inView.add(index);
        surveyInView(element, record.tag, layout, geometry);
      } else if (distant++ < MAX_DISTANT_NODES) for (const property of FLOW_PROPERTIES) layout.style(element, property);
    }
  });
}
