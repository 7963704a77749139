import { attribute, tagOf } from "../dom/nodes.ts";
import type { Layout, Metrics, PageState, Pseudo, Rect } from "../layout/index.ts";
import { EVERYWHERE } from "../layout/rect.ts";
import type { Attributes } from "../tree.ts";
import type { Control, Figure, Layers, PaintedBox } from "./marks.ts";
import { LEAVES } from "./tags.ts";

/** A document, and where its viewport lies in the top one. */
export interface PlacedDocument {
  document: Document;
  layout: Layout;
  page: PageState;
  /** The frame element; absent for the top document. */
  host?: Part;
  view: Rect;
  scaleX: number;
  scaleY: number;
  topLayer: { element: Element; modal: boolean }[];
  /** For each element, the children that must be visited even if they lie out of view. */
  leads: Map<Element, Set<Element>>;
}

/** A stretch of text in one style. */
export class Run {
  readonly part = false;
  parent: Part;
  readonly order: number;
  /** Absent for words that CSS adds. */
  readonly node: Text | undefined;
  /** Once judged, only what shows. */
  text: string;
  /** Its lines; once judged, only those that show. */
  rects: Rect[];
  /** False for white space, and for text of which nothing shows. */
  inked = false;
  behindBackdrop = false;
  /** White space, a block's edge or empty room lies between it and the words before. */
  gap = false;
  /** A list item's number. */
  marker = false;
  paintPlace: number[] | undefined;

  constructor(parent: Part, order: number, text: string, rects: Rect[], node?: Text) {
    this.parent = parent;
    this.order = order;
    this.text = text;
    this.rects = rects;
    this.node = node;
  }

  /** Takes it out of the text, once that has been judged. */
  erase(): void {
    this.text = "";
    this.inked = false;
    const holdsWords = (child: Part | Run): boolean => (child.part ? child.worded : child.inked);
    for (let at: Part | undefined = this.parent; at && !at.children.some(holdsWords); at = at.parent) at.worded = false;
  }
}

/** An element or pseudo-element that a reading has visited. Rectangles are in the top viewport's coordinates. */
export class Part {
  readonly part = true;
  readonly element: Element;
  readonly pseudo: Pseudo | undefined;
  readonly tag: string;
  /** Its children are not drawn as content. */
  readonly leaf: boolean;
  readonly svg: boolean;
  readonly parent: Part | undefined;
  readonly frame: PlacedDocument;
  readonly isRoot: boolean;
  readonly children: (Part | Run)[] = [];
  /** Its place in tree order, and that of its last descendant. */
  order = 0;
  lastOrder = Number.POSITIVE_INFINITY;
  display = "";
  position = "static";
  role = "";
  /** With that of its ancestors. */
  opacity = 1;
  /** False under `visibility: hidden`. */
  visible = true;
  rect: Rect = EVERYWHERE;
  /** Where its own box can show, and where its content can. */
  clip: Rect = EVERYWHERE;
  contentClip: Rect = EVERYWHERE;
  /** The clip that even fixed descendants cannot escape. */
  mask: Rect = EVERYWHERE;
  /** In a reading of the whole page: what it moves with. Parts with different anchors slide past each other. */
  anchor: Part | undefined;
  contentAnchor: Part | undefined;
  /** Present if it scrolls. */
  scroll: Metrics | undefined;
  /** It holds words that show. */
  worded = false;
  /** It is or holds an icon font's glyph. */
  glyph = false;
  /** It has a positioned pseudo-element whose place is unknown. */
  unplaced = false;
  control: Control | undefined;
  /** The innermost control around it. */
  owner: Part | undefined;
  /** What it is printed as, if that is neither text nor a control. */
  figure: Figure | undefined;
  /** How it sits among its siblings, how many lines it reads as, and whether it holds more than running text. */
  flow: "inline" | "block" | "apart" = "inline";
  lines = 0;
  mixed = false;
  /** It has a `clip-path` or a `mask-image`; it has a `filter`. */
  shaped = false;
  filtered = false;
  /** Its words are struck, or marked as inserted. */
  edit: "del" | "ins" | undefined;
  /** Its place has been written into its text, as that of a power is. */
  notated = false;
  /** It has words that a box or a cover hides. */
  cutOff = false;
  /** The cells of a row that is not a table's own; null for one that is not read as a row. */
  cells: Part[] | null | undefined;
  /** What its place says, such as an event's column or a grid's range of rows. */
  notes: Attributes | undefined;
  /** The number of a list's item. */
  ordinal: number | undefined;
  section: number | undefined;
  /** The value of an editor of code. `inValue` is set on its lines, and `holdsCode` on its boxes. */
  code: { text: string; attributes: Attributes } | undefined;
  /** The hidden field that takes the keys of a terminal. */
  keyTaker: Element | undefined;
  inValue = false;
  holdsCode = false;
  /** The canvas that it is the text layer of. */
  canvas: Part | undefined;
  /** Memos of what is asked only of some parts. */
  shows: boolean | undefined;
  monospaced: boolean | undefined;
  oneLine: boolean | undefined;
  spacing: string | undefined;
  layers: Layers | undefined;
  level: number | undefined;
  paintPlace: number[] | undefined;
  holdsFixed: boolean | undefined;
  mayLieBehindAncestors: boolean | undefined;
  isDistorted: boolean | undefined;
  takesNoPlainClick: boolean | undefined;
  /** Where it paints, once `Paints` has placed it. */
  painted: PaintedBox | undefined;

  constructor(element: Element, parent: Part | undefined, frame: PlacedDocument, pseudo?: Pseudo) {
    this.element = element;
    this.pseudo = pseudo;
    this.tag = pseudo ?? tagOf(element);
    this.leaf = LEAVES.has(this.tag);
    this.svg = element.namespaceURI === "http://www.w3.org/2000/svg";
    this.parent = parent;
    this.frame = frame;
    this.isRoot = parent?.frame !== frame;
  }

  style(property: string): string {
    return this.frame.layout.style(this.element, property, this.pseudo);
  }

  /** Whether a property has a value other than `none` or the given one. */
  sets(property: string, initial = "none"): boolean {
    const value = this.style(property);
    return value !== "" && value !== initial;
  }

  attribute(name: string): string | null {
    return this.pseudo ? null : attribute(this.element, name);
  }

  holds(other: Part | Run): boolean {
    return other.order >= this.order && other.order <= this.lastOrder;
  }

  /** The root element of its own document. */
  get root(): Part {
    let root: Part = this;
    while (!root.isRoot && root.parent) root = root.parent;
    return root;
  }

  get outOfFlow(): boolean {
    return this.position === "absolute" || this.position === "fixed";
  }

  /** Its place in the top layer, or -1. */
  get topLayerIndex(): number {
    return this.outOfFlow && !this.pseudo ? this.frame.topLayer.findIndex((top) => top.element === this.element) : -1;
  }

  /** The nearest ancestor that has a box. */
  get boxParent(): Part | undefined {
    let parent = this.parent;
    while (parent?.display === "contents") parent = parent.parent;
    return parent;
  }
}

type Inherited = "mayLieBehindAncestors" | "isDistorted" | "takesNoPlainClick";

/** Whether a part or one of its ancestors passes a test. Each is tried once, and not by recursion: pages nest deeply. */
export function inherits(part: Part, memo: Inherited, passes: (part: Part) => boolean): boolean {
  const known = part[memo];
  if (known !== undefined) return known;
  const unknown: Part[] = [];
  let at: Part | undefined = part;
  for (; at && at[memo] === undefined; at = at.parent) unknown.push(at);
  let passed = at?.[memo] ?? false;
  for (let next = unknown.pop(); next; next = unknown.pop()) {
    passed ||= passes(next);
    next[memo] = passed;
  }
  return passed;
}

/** From a frame's own coordinates to the top viewport's. */
export function toTop(frame: PlacedDocument, rect: Rect): Rect {
  if (!frame.host) return rect;
  const { view, scaleX, scaleY } = frame;
  return {
    left: view.left + rect.left * scaleX,
    top: view.top + rect.top * scaleY,
    right: view.left + rect.right * scaleX,
    bottom: view.top + rect.bottom * scaleY,
  };
}

/** The box whose lines a part's text lies on. */
export function blockOf(part: Part): Part {
  let block = part;
  while (block.parent && (block.display === "inline" || block.display === "contents")) block = block.parent;
  return block;
}

/** Notes that words in a part are hidden by a box or a cover, as far up as a cell may lie. */
export function markCutOff(part: Part): void {
  for (let at: Part | undefined = part, level = 0; at && level < 6; at = at.parent, level++) at.cutOff = true;
}

/** The first of these things, which are in tree order, that comes no earlier than `order`. */
export function indexByOrder(things: (Part | Run)[], order: number): number {
  let low = 0;
  let high = things.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((things[middle]?.order ?? 0) < order) low = middle + 1;
    else high = middle;
  }
  return low;
}
