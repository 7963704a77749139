import type { Rect } from "../layout/index.ts";
import { observe } from "../reading/observe.ts";
import { encloses } from "../rect.ts";
import { toTop } from "../scene/part.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { LivePage } from "./live-page.ts";

/** After this many elements in one turn, one reading of the whole page is cheaper than one for each. */
const MOST_SINGLE_READINGS = 12;

const isSame = (a: Rect, b: Rect): boolean => encloses(a, b) && encloses(b, a);

/**
 * Readings for questions about single elements. A list of matches asks many in a row, so a reading
 * is kept for the rest of the turn, in which no script of the page runs, and only while the element has not moved.
 */
export class LayoutTrees {
  private readonly document: Document;
  private kept: LayoutTree | undefined;
  private latest: LayoutTree | undefined;
  private asked: Set<Element> | undefined;

  constructor(document: Document) {
    this.document = document;
  }

  /** The whole page. Given an element, a reading from this turn will do. */
  whole(throughBackdrop: boolean, about?: Element): LayoutTree {
    this.startTurn();
    const known = about && this.keptFor(about);
    if (known) return known;
    this.kept = observe(this.document, new LivePage(this.document).layout, { full: true, throughBackdrop });
    return this.kept;
  }

  /** At least an element, its content, and all that lies over or behind it. */
  around(element: Element, fresh = false): LayoutTree {
    const asked = this.startTurn();
    if (!fresh && asked.add(element).size > MOST_SINGLE_READINGS) return this.whole(true, element);
    const page = new LivePage(this.document);
    const rect = page.rectOf(element);
    const known = this.latest?.options.around;
    if (!fresh && this.latest && known?.path[0] === element && isSame(known.rect, rect)) return this.latest;
    const path: Element[] = [];
    for (let at: Element | undefined = element; at; at = page.parent(at)) path.push(at);
    this.latest = observe(this.document, page.layout, { full: true, throughBackdrop: true, around: { path, rect } });
    return this.latest;
  }

  private keptFor(element: Element): LayoutTree | undefined {
    const { kept } = this;
    const part = kept?.partOf.get(element);
    if (!kept || !part) return kept?.options.throughBackdrop ? kept : undefined;
    const now = toTop(part.frame, new LivePage(this.document).geometry.rect(element));
    return isSame(now, part.rect) ? kept : undefined;
  }

  private startTurn(): Set<Element> {
    if (!this.asked) {
      void Promise.resolve().then(() => {
        this.kept = this.latest = this.asked = undefined;
      });
    }
    this.asked ??= new Set();
    return this.asked;
  }
}
