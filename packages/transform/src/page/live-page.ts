import { viewOfFrame } from "../collect/frames.ts";
import { FlatTree } from "../dom/flat-tree.ts";
import { imageOf } from "../dom/image-maps.ts";
import { attribute, get, isDocument, queryAll } from "../dom/nodes.ts";
import { TransformError } from "../error.ts";
import type { Geometry, Layout, Rect } from "../layout/index.ts";
import { elementAt, LiveLayout } from "../layout/live/index.ts";
import { frameDocument } from "../layout/live/state.ts";
import { heightOf, holdsPoint, type Point, rectAt, widthOf } from "../layout/rect.ts";
import type { PlacedDocument } from "../scene/part.ts";

type Root = Document | ShadowRoot;
type Placement = Pick<PlacedDocument, "view" | "scaleX" | "scaleY">;

/** A document with its shadow roots and same-origin frames, as it is at this moment. */
export class LivePage {
  readonly document: Document;
  readonly layout: Layout;
  readonly geometry: Geometry;
  private readonly live: LiveLayout;
  private readonly flat = new FlatTree();
  private found: { roots: Root[]; frames: Element[] } | undefined;
  private idCounts: Map<string, number> | undefined;

  constructor(document: Document, listensFor?: Layout["listensFor"]) {
    this.document = document;
    this.live = new LiveLayout(document);
    this.layout = { ...this.live.asLayout(), listensFor };
    this.geometry = this.layout.geometry as Geometry;
  }

  private get all(): { roots: Root[]; frames: Element[] } {
    if (this.found) return this.found;
    const documents = [this.document];
    this.found = { roots: [], frames: [] };
    for (const document of documents) {
      const { shadowRoots, frames } = this.live.survey(document);
      this.found.roots = this.found.roots.concat(document, shadowRoots);
      this.found.frames = this.found.frames.concat(frames);
      documents.push(...frames.flatMap((frame) => frameDocument(frame) ?? []));
    }
    return this.found;
  }

  get roots(): Root[] {
    return this.all.roots;
  }

  get frames(): Element[] {
    return this.all.frames;
  }

  /** The elements that may have a shadow root which no script can reach. */
  get possibleHosts(): Element[] {
    return this.roots.flatMap((root) => (isDocument(root) ? [...this.live.survey(root).hosts] : queryAll(root, "*")));
  }

  /** An element's path to the top, and its box, for a reading around it. */
  around(element: Element): { path: Element[]; rect: Rect } {
    const path: Element[] = [];
    const start = (element.localName === "area" && imageOf(element)) || element;
    for (let at: Element | undefined = start; at; at = this.parent(at)) path.push(at);
    return { path, rect: this.rectOf(element) };
  }

  /** In the flat tree, and out of frames. */
  parent(element: Element): Element | undefined {
    return this.flat.parent(element) ?? this.frameOf(element);
  }

  contains(ancestor: Element, element: Element): boolean {
    for (let at: Element | undefined = element; at; at = this.parent(at)) if (at === ancestor) return true;
    return false;
  }

  /** False also for an element of a frame that has been removed or has navigated. */
  isAttached(element: Element): boolean {
    if (!get(element, "isConnected")) return false;
    const document = get(element, "ownerDocument");
    const frame = this.frameOf(element);
    return document === this.document || (!!frame && frameDocument(frame) === document && this.isAttached(frame));
  }

  query(selector: string): Element[] {
    try {
      return this.roots.flatMap((root) => queryAll(root, selector));
    } catch {
      throw new TransformError(
        "usage",
        `${JSON.stringify(selector)} is not a valid CSS selector`,
        "Check its brackets and quotes.",
      );
    }
  }

  withId(id: string): Element[] {
    return id ? this.query(`#${CSS.escape(id)}`).filter((element) => attribute(element, "id") === id) : [];
  }

  countOfId(id: string): number {
    // A browser answers one id from a table, but only for one root at a time, and not in quirks mode.
    if (this.roots.length <= 4 && get(this.document, "compatMode") === "CSS1Compat") return this.withId(id).length;
    if (!this.idCounts) {
      this.idCounts = new Map();
      for (const own of this.ownIds()) this.idCounts.set(own, (this.idCounts.get(own) ?? 0) + 1);
    }
    return this.idCounts.get(id) ?? 0;
  }

  ownIds(): string[] {
    return this.query("[id]").map((element) => attribute(element, "id") ?? "");
  }

  rectOf(element: Element): Rect {
    const rect = this.geometry.rect(element);
    const frame = this.frameOf(element);
    if (!frame) return rect;
    const { view, scaleX, scaleY } = this.placementOf(frame);
    return rectAt(
      view.left + rect.left * scaleX,
      view.top + rect.top * scaleY,
      widthOf(rect) * scaleX,
      heightOf(rect) * scaleY,
    );
  }

  placementOf(frame: Element): Placement {
    return viewOfFrame(frame, this.rectOf(frame), this.geometry, (property) => this.layout.style(frame, property));
  }

  elementAt(point: Point): Element | undefined {
    let hit = elementAt(this.document, point.x, point.y);
    for (let inner = hit && frameDocument(hit); hit && inner; inner = frameDocument(hit)) {
      const { view, scaleX, scaleY } = this.placementOf(hit);
      const framed =
        holdsPoint(view, point) && elementAt(inner, (point.x - view.left) / scaleX, (point.y - view.top) / scaleY);
      if (!framed) break;
      hit = framed;
    }
    return hit;
  }

  private frameOf(element: Element): Element | undefined {
    const document = get(element, "ownerDocument");
    return document === this.document ? undefined : (get(document, "defaultView")?.frameElement ?? undefined);
  }
}
