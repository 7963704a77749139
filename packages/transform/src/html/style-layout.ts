import type { Layout, PageState } from "../layout/index.ts";
import type { Cascade } from "./css/cascade.ts";
import { SCREEN } from "./css/lengths.ts";
import { INITIAL_VALUES, isInherited } from "./css/properties.ts";
import { computeContent } from "./css/values.ts";
import { initialControlState } from "./state/control-state.ts";

/** A document with its styles worked out. */
export interface StyledDocument {
  cascade: Cascade;
  url: string;
  baseUrl: string;
  title: string;
}

/** The layout of a page that nothing has laid out: it knows styles, and no geometry. */
export class StyleLayout implements Layout {
  readonly documents = new Map<Document, StyledDocument>();
  readonly frames = new Map<Element, Document>();

  page(document: Document): PageState {
    const { url = "", baseUrl = "", title = "" } = this.documents.get(document) ?? {};
    return {
      url,
      baseUrl,
      title,
      ...SCREEN,
      scrollX: 0,
      scrollY: 0,
      contentWidth: SCREEN.width,
      contentHeight: SCREEN.height,
    };
  }

  style(element: Element, property: string, pseudo?: string): string {
    if (!INITIAL_VALUES.has(property)) return "";
    const value = this.documents.get(element.ownerDocument)?.cascade.styleOf(element, pseudo)?.get(property);
    if (value === undefined) return pseudo && isInherited(property) ? this.style(element, property) : "";
    return property === "content" ? computeContent(value, element) : value;
  }

  pointsOnHover(element: Element): boolean {
    return this.style(element, "cursor", ":hover") === "pointer" && this.style(element, "cursor") !== "pointer";
  }

  control = initialControlState;

  focus(): Record<string, never> {
    return {};
  }

  frameDocument(frame: Element): Document | undefined {
    return this.frames.get(frame);
  }
}
