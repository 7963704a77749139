import type { Cascade } from "../css/cascade.ts";
import { INITIAL_VALUES, isInherited } from "../css/properties.ts";
import { computeContent } from "../css/values.ts";
import { CANVAS_PROPERTY } from "../hiding/text.ts";

/** A document with its styles worked out. */
export interface StyledDocument {
  cascade: Cascade;
  url: string;
  baseUrl: string;
  title: string;
  /** Whether it is known to be drawn on white. */
  isOnWhite: boolean;
}

/** The styles of a page and of its frames. */
export class PageStyles {
  readonly documents = new Map<Document, StyledDocument>();
  readonly frames = new Map<Element, Document>();

  /** As `getComputedStyle` would give it; empty for a property that is not worked out. */
  style(element: Element, property: string, pseudo?: string): string {
    if (property === CANVAS_PROPERTY) return this.documents.get(element.ownerDocument)?.isOnWhite ? "white" : "unknown";
    if (!INITIAL_VALUES.has(property)) return "";
    const value = this.documents.get(element.ownerDocument)?.cascade.styleOf(element, pseudo)?.get(property);
    if (value === undefined) return pseudo && isInherited(property) ? this.style(element, property) : "";
    return property === "content" ? computeContent(value, element) : value;
  }
}
