import type { Geometry, Layout, Metrics, Rect } from "../../layout/index.ts";
import { METRICS, rangeKey, toEdges, toRect } from "../../saved/format.ts";
import { holds, metricsOf, NO_RECT, nearestHits, partOfLines } from "./estimates.ts";
import type { Replay } from "./replay.ts";

export class RecordedGeometry implements Geometry {
  readonly #replay: Replay;
  readonly #layout: Layout;

  constructor(replay: Replay, layout: Layout) {
    this.#replay = replay;
    this.#layout = layout;
  }

  rect(element: Element): Rect {
    const edges = this.#replay.elements.get(element)?.rect;
    return edges ? toRect(edges) : { ...NO_RECT };
  }

  fragments(element: Element): Rect[] {
    const { fragments, rect } = this.#replay.elements.get(element) ?? {};
    return (fragments ?? (rect ? [rect] : [])).map(toRect);
  }

  textRects(text: Text, start?: number, end?: number): Rect[] {
    const ranges = this.#replay.texts.get(text)?.ranges ?? {};
    const exact = ranges[rangeKey(start, end)];
    if (exact) return exact.map(toRect);
    const { length } = text.data;
    return partOfLines((ranges[rangeKey()] ?? []).map(toRect), (start ?? 0) / length, (end ?? length) / length);
  }

  metrics(element: Element): Metrics {
    const metrics = metricsOf(this.rect(element));
    const recorded = this.#replay.elements.get(element)?.metrics;
    for (const [place, name] of METRICS.entries()) metrics[name] = recorded?.[place] ?? metrics[name];
    return metrics;
  }

  overflow(element: Element): { width: number; height: number } {
    const { scrollWidth, scrollHeight } = this.metrics(element);
    const [width, height] = this.#replay.elements.get(element)?.overflow ?? [scrollWidth, scrollHeight];
    return { width, height };
  }

  elementAt(document: Document, x: number, y: number): Element | undefined {
    const hits = this.#replay.documents.get(document)?.hits ?? {};
    const exact = hits[`${x},${y}`];
    if (exact !== undefined) return this.#replay.elementAt(exact);
    // What was on top close by, or the part of it that lies at this point.
    const covers = (element: Element): boolean =>
      this.fragments(element).some((rect) => holds(rect, x, y)) &&
      this.#layout.style(element, "visibility") !== "hidden" &&
      this.#layout.style(element, "pointer-events") !== "none";
    const near = nearestHits(hits, x, y).map((index) => this.#replay.elementAt(index));
    let found = near.find((element) => element && covers(element)) ?? document.documentElement;
    for (let inner: Element | undefined = found; inner; ) {
      found = inner;
      inner = [...(found.shadowRoot?.children ?? []), ...found.children].findLast(covers);
    }
    return found;
  }

  topLayer(document: Document): { element: Element; modal: boolean }[] {
    return (this.#replay.documents.get(document)?.topLayer ?? []).flatMap(({ element: index, modal }) => {
      const element = this.#replay.elementAt(index);
      return element ? [{ element, modal }] : [];
    });
  }

  strays(document: Document): Element[] {
    return (this.#replay.documents.get(document)?.strays ?? []).flatMap((index) => this.#replay.elementAt(index) ?? []);
  }

  hasInk(canvas: Element, part: Rect): boolean {
    return this.#replay.elements.get(canvas)?.inked?.includes(toEdges(part).join()) ?? false;
  }

  isOpaque(media: Element, part: Rect): boolean {
    const answers = this.#replay.elements.get(media)?.opaque;
    return answers?.[toEdges(part).join()] ?? answers?.[toEdges(this.rect(media)).join()] ?? false;
  }
}
