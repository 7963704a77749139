// What the passes after the walk note on a part.
import type { Color } from "../color.ts";
import type { Rect } from "../layout/index.ts";
import type { ElementTag } from "../tree.ts";
import type { Part } from "./part.ts";

export interface Control {
  /** Strong evidence is what HTML or ARIA calls a control; weak is what merely looks or acts like one. */
  evidence: "strong" | "weak";
  /** The element that holds its state: itself, or the hidden input that it stands in for. */
  field: Element;
  /** Its box, with any content that its own box does not span. */
  rect: Rect;
  /** A listener, a cursor or its place in an item is all that speaks for it. */
  scripted?: boolean;
  /** Its cursor asks for it to be dragged. */
  grabbed?: boolean;
}

export type Figure =
  | Extract<ElementTag, "img" | "video" | "audio" | "canvas" | "iframe" | "dialog" | "scrollable" | "shape">
  | "text_layer";

/** The lists of the layer that a part's content is painted in, and of the stacking context around that. */
export interface Layers {
  own: boolean;
  layer: number[];
  context: number[];
}

/** What a part paints in its box, apart from text. */
export interface Paint {
  part: Part;
  area: Rect;
  color?: Color;
  /** Its `background-image`, if it has one. */
  image?: string;
  /** It is a picture of some kind, whose colours are unknown. */
  picture: boolean;
  /** Where it surely fills its box, once that has been asked. */
  solid?: Rect[];
}

export interface PaintedBox {
  part: Part;
  area: Rect;
  /** Null once it is known to paint nothing. */
  paint: Paint | null | undefined;
}

export interface Grid {
  root: Part;
  /** In the order in which they show. */
  rows: Part[];
  /** It is one `table` element. */
  native: boolean;
}
