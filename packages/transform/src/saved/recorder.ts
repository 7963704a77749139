import type { Geometry, Layout, Pseudo } from "../layout/index.ts";
import {
  type DocumentRecord,
  type ElementRecord,
  METRICS,
  type NodeIndex,
  type NodeRecord,
  rangeKey,
  type TextRecord,
  toEdges,
} from "./format.ts";
import { PROPERTY_GROUPS } from "./properties.ts";

type Answers = Map<string, string>;

const GROUP_OF = /* @__PURE__ */ groupNumbers();

function groupNumbers(): Map<string, number> {
  return new Map(PROPERTY_GROUPS.flatMap((group, number) => group.map((property) => [property, number] as const)));
}

/** A layout that passes each question on, and writes the answer into the record of the node that was asked about. */
export class Recorder implements Layout {
  readonly geometry: Geometry;
  readonly #layout: Layout;
  readonly #nodes: NodeRecord[];
  readonly #indexes: Map<Node, NodeIndex>;
  readonly #styles = new Map<Element, Map<Pseudo | "self", Answers>>();

  constructor(layout: Layout, nodes: NodeRecord[], indexes: Map<Node, NodeIndex>) {
    this.#layout = layout;
    this.#nodes = nodes;
    this.#indexes = indexes;
    this.geometry = this.#watch(layout.geometry as Geometry);
  }

  #indexOf = (node: Node | undefined): NodeIndex => (node && this.#indexes.get(node)) ?? -1;

  /** What is asked about a node that is not saved goes into a record that nobody keeps. */
  #recordOf(node: Element): Partial<ElementRecord>;
  #recordOf(node: Text): Partial<TextRecord>;
  #recordOf(node: Document): Partial<DocumentRecord>;
  #recordOf(node: Node): Partial<NodeRecord> {
    return this.#nodes[this.#indexOf(node)] ?? {};
  }

  page: Layout["page"] = (document) => this.#layout.page(document);
  frameDocument: Layout["frameDocument"] = (frame) => this.#layout.frameDocument(frame);

  style(element: Element, property: string, pseudo?: Pseudo): string {
    const targets = this.#styles.get(element) ?? new Map<Pseudo | "self", Answers>();
    const answers = targets.get(pseudo ?? "self") ?? new Map<string, string>();
    if (answers.size === 0) this.#styles.set(element, targets.set(pseudo ?? "self", answers));
    const value = answers.get(property) ?? this.#layout.style(element, property, pseudo);
    answers.set(property, value);
    return value;
  }

  pointsOnHover(element: Element): boolean {
    const points = this.#layout.pointsOnHover(element);
    if (points) this.#recordOf(element).pointsOnHover = true;
    return points;
  }

  listensFor(element: Element): "click" | "press" | undefined {
    const events = this.#layout.listensFor?.(element);
    if (events) this.#recordOf(element).listensFor = events;
    return events;
  }

  control: Layout["control"] = (element) => {
    const control = this.#layout.control(element);
    // A hidden field never shows, and often holds a token.
    if (element.getAttribute("type")?.toLowerCase() !== "hidden") this.#recordOf(element).control = control;
    return control;
  };

  focus: Layout["focus"] = (document) => {
    const focus = this.#layout.focus(document);
    this.#recordOf(document).focus = { ...focus, element: focus.element && this.#indexOf(focus.element) };
    return focus;
  };

  id(element: Element): string {
    const id = this.#layout.id?.(element) ?? "";
    this.#recordOf(element).id = id;
    return id;
  }

  #watch(geometry: Geometry): Geometry {
    const noting =
      <Arguments extends unknown[], Answer>(
        ask: (...values: Arguments) => Answer,
        note: (answer: Answer, ...values: Arguments) => unknown,
      ) =>
      (...values: Arguments): Answer => {
        const answer = ask.apply(geometry, values);
        note(answer, ...values);
        return answer;
      };
    const set = (node: Element, facts: Partial<ElementRecord>): unknown => Object.assign(this.#recordOf(node), facts);
    return {
      rect: noting(geometry.rect, (rect, element) => set(element, { rect: toEdges(rect) })),
      fragments: noting(geometry.fragments, (rects, element) => set(element, { fragments: rects.map(toEdges) })),
      metrics: noting(geometry.metrics, (metrics, element) =>
        set(element, { metrics: METRICS.map((name) => metrics[name]) }),
      ),
      overflow: noting(geometry.overflow, ({ width, height }, element) => set(element, { overflow: [width, height] })),
      isOpaque: noting(geometry.isOpaque, (opaque, media, part) => {
        const record = this.#recordOf(media);
        record.opaque ??= {};
        record.opaque[toEdges(part).join()] = opaque;
      }),
      hasInk: (canvas, part) => {
        const inked = geometry.hasInk?.(canvas, part) ?? false;
        const record = this.#recordOf(canvas);
        record.inked ??= [];
        if (inked) record.inked.push(toEdges(part).join());
        return inked;
      },
      textRects: noting(geometry.textRects, (rects, text, start, end) => {
        const record = this.#recordOf(text);
        record.ranges ??= {};
        record.ranges[rangeKey(start, end)] = rects.map(toEdges);
      }),
      elementAt: noting(geometry.elementAt, (element, document, x, y) => {
        const record = this.#recordOf(document);
        record.hits ??= {};
        record.hits[`${x},${y}`] = this.#indexOf(element);
      }),
      topLayer: noting(geometry.topLayer, (layers, document) => {
        this.#recordOf(document).topLayer = layers.map(({ element, modal }) => ({
          element: this.#indexOf(element),
          modal,
        }));
      }),
      strays: noting(geometry.strays, (elements, document) => {
        const record = this.#recordOf(document);
        record.strays = [...new Set([...(record.strays ?? []), ...elements.map(this.#indexOf)])];
      }),
    };
  }

  /** Points each element's record at its styles, and gives the table of them. */
  packStyles(): Record<string, string>[] {
    const table: Record<string, string>[] = [];
    const places = new Map<string, number>();
    const placeOf = (group: Record<string, string>): number => {
      const key = JSON.stringify(group);
      if (!places.has(key)) places.set(key, table.push(group) - 1);
      return places.get(key) as number;
    };
    for (const [element, targets] of this.#styles) {
      const style: ElementRecord["style"] = {};
      for (const [target, answers] of targets) {
        const groups = new Map<number | undefined, Record<string, string>>();
        for (const property of [...answers.keys()].sort()) {
          const group = groups.get(GROUP_OF.get(property)) ?? {};
          group[property] = answers.get(property) as string;
          groups.set(GROUP_OF.get(property), group);
        }
        style[target] = [...groups.values()].map(placeOf);
      }
      this.#recordOf(element).style = style;
    }
    return table;
  }
}
