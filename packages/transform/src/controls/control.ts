import type { Rect } from "../layout/index.ts";

export interface Control {
  /** Strong evidence is what HTML or ARIA calls a control; weak is what merely looks or acts like one. */
  evidence: "strong" | "weak";
  /** The element that holds its state: itself, or the hidden input that it stands in for. */
  field: Element;
  /** Its box, with any content that its own box does not span. */
  rect: Rect;
}
