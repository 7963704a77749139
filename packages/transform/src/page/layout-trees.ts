import type { Rect } from "../layout/index.ts";
import { encloses, NOWHERE } from "../layout/rect.ts";
import { observe } from "../reading/observe.ts";
import { toTop } from "../scene/part.ts";
import type { SceneOptions } from "../scene/scene.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { ELEMENTS_A_READING, elementCount } from "./large-pages.ts";
import type { LivePage } from "./live-page.ts";

/** After this many elements in one turn, one reading of the whole page may be cheaper than one for each. */
const MOST_SINGLE_READINGS = 12;

/** Of a large element, only the first characters and elements are read. */
const ENOUGH_TO_DESCRIBE = 5000;

const isSame = (a: Rect, b: Rect): boolean => encloses(a, b) && encloses(b, a);

/**
 * Readings for questions about single elements. A list of matches asks many in a row, so a reading
 * is kept for the rest of the turn, in which no script of the page runs, and only while the element has not moved.
 */
export class LayoutTrees {
  private readonly page: () => LivePage;
  private readonly deadline: () => number | undefined;
  /** The latest reading of the whole page in this turn. */
  kept: LayoutTree | undefined;
  /** Those of the document, for as long as this turn lasts. */
  headings: Element[] | undefined;
  private latest: LayoutTree | undefined;
  private asked: Set<Element> | undefined;

  constructor(page: () => LivePage, deadline: () => number | undefined) {
    this.page = page;
    this.deadline = deadline;
  }

  look(options: SceneOptions, page = this.page()): LayoutTree {
    return observe(page.document, page.layout, { ...options, deadline: this.deadline() });
  }

  /** The whole page. Given an element, a reading from this turn will do. */
  whole(throughBackdrop: boolean, about?: Element): LayoutTree {
    this.startTurn();
    const known = about && this.keptFor(about);
    if (known) return known;
    this.kept = this.look({ full: true, throughBackdrop });
    return this.kept;
  }

  /** At least an element, its content, and all that lies over or behind it. */
  around(element: Element, fresh = false): LayoutTree {
    const asked = this.startTurn();
    const page = this.page();
    const isOneOfMany = !fresh && asked.add(element).size > MOST_SINGLE_READINGS;
    if (isOneOfMany && (this.kept || asked.size * ELEMENTS_A_READING > elementCount(page.document)))
      return this.whole(true, element);
    const around = page.around(element);
    const known = this.latest?.options.around;
    if (!fresh && this.latest && known?.path[0] === around.path[0] && isSame(known?.rect ?? NOWHERE, around.rect))
      return this.latest;
    this.latest = this.look(
      { full: true, throughBackdrop: true, around, limit: fresh ? undefined : ENOUGH_TO_DESCRIBE },
      page,
    );
    return this.latest;
  }

  private keptFor(element: Element): LayoutTree | undefined {
    const { kept } = this;
    const part = kept?.partOf.get(element);
    if (!kept || !part) return kept?.options.throughBackdrop ? kept : undefined;
    const now = toTop(part.frame, this.page().geometry.rect(element));
    return isSame(now, part.rect) ? kept : undefined;
  }

  startTurn(): Set<Element> {
    if (!this.asked) {
      void Promise.resolve().then(() => {
        this.kept = this.headings = this.latest = this.asked = undefined;
      });
    }
    this.asked ??= new Set();
    return this.asked;
  }
}
