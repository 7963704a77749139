/** CSS pixels, not rounded, from the corner of the viewport of the node's own document. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Pseudo = "::before" | "::after" | "::marker" | "::backdrop";

export interface PageState {
  url: string;
  /** What relative addresses resolve against. */
  baseUrl: string;
  title: string;
  width: number;
  height: number;
  scrollX: number;
  scrollY: number;
  contentWidth: number;
  contentHeight: number;
}

/** What a user or a script can change without a trace in the markup. What does not apply is absent. */
export interface ControlState {
  /** Of an `input` or `textarea`. A password is one `•` for each character; a file input gives its files' names. */
  value?: string;
  /** Of a checkbox or radio button. */
  checked?: boolean | "mixed";
  /** Of a `select`: the indexes of its chosen options, among all its `option` descendants. */
  chosen?: number[];
  /** Why the value is refused, once the user has met that. */
  invalid?: string;
}

export interface FocusState {
  /** The focused element, inside shadow roots and frames too. */
  element?: Element;
  /** The selection in a focused text field or editor; equal at a caret. */
  start?: number;
  end?: number;
  /** Any other selected text. */
  selectedText?: string;
}

/** An element's own measures, before any transform. */
export interface Metrics {
  offsetWidth: number;
  offsetHeight: number;
  clientLeft: number;
  clientTop: number;
  clientWidth: number;
  clientHeight: number;
  scrollLeft: number;
  scrollTop: number;
  scrollWidth: number;
  scrollHeight: number;
}

/**
 * All that the transformer asks beyond the markup. Arguments and answers are JSON values and nodes, and the same
 * document with the same options is asked the same questions, so that answers can be recorded and replayed.
 */
export interface Layout {
  page(document: Document): PageState;
  /**
   * The computed value of a property, by its CSS name: inherited values and the browser's defaults included.
   * An empty string stands for the initial value.
   */
  style(element: Element, property: string, pseudo?: Pseudo): string;
  /** Whether a `:hover` rule would give the element itself `cursor: pointer`. */
  pointsOnHover(element: Element): boolean;
  /** What a script listens for on the element itself: a click, or only a press. Absent where that cannot be told. */
  listensFor?(element: Element): "click" | "press" | undefined;
  /** Asked of `input`, `textarea` and `select`. */
  control(element: Element): ControlState;
  focus(document: Document): FocusState;
  /** The content of a frame, unless it is of another origin. */
  frameDocument(frame: Element): Document | undefined;
  /** The id that a session has given the element. Without this, ids are given out afresh for each snapshot. */
  id?(element: Element): string;
  /** Absent where nothing has been laid out. */
  geometry?: Geometry;
}

export interface Geometry {
  /** The bounding box of an element's border. */
  rect(element: Element): Rect;
  /** One box for each line that an inline element lies on. */
  fragments(element: Element): Rect[];
  /** One box for each line of a text node, or of the part of it between two offsets. */
  textRects(text: Text, start?: number, end?: number): Rect[];
  metrics(element: Element): Metrics;
  /** The size of an element together with what overflows it. */
  overflow(element: Element): { width: number; height: number };
  /** The deepest element of this document, shadow roots included, that a click at the point would reach. */
  elementAt(document: Document, x: number, y: number): Element | undefined;
  /** Open modal dialogs and popovers and the full-screen element, lowest first. */
  topLayer(document: Document): { element: Element; modal: boolean }[];
  /** At least every element in the viewport, or else in the area, that style has moved out of its place in the flow. */
  strays(document: Document, area?: Rect): Element[];
  /** Whether an image, video or canvas hides what lies behind this part of it. */
  isOpaque(media: Element, part: Rect): boolean;
  /** Whether anything is drawn on this part of a canvas. */
  hasInk?(canvas: Element, part: Rect): boolean;
}

/** Style may nudge a box by this much without its counting as out of flow. */
export const NUDGE = 24;
