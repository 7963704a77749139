import type { PageStyles } from "@itb/markup";
import { isBoxHidden, opacityOf, type StyledBox, skipsContent, whyTextHidden } from "@itb/markup/hiding";
import { type ChildNode, Text as CopiedText, Element as Copy } from "domhandler";
import { UNPAINTED } from "../markdown/blocks.ts";
import { checkDepth, setChildren, words } from "../markdown/dom.ts";
import { HIDDEN } from "./excerpt.ts";

const INLINE = words("span a b i em strong small label code time cite");
/** Their children only stand in for them in a browser that lacks them. */
const REPLACED = words("iframe video audio canvas object");
/** They show something of their own, which `visibility` can hide. */
const SELF_DRAWN = words("img input select");
const STRIKING = words("s del strike");
/** No mark may stand between these and their children. */
const STRUCTURAL = words("html table thead tbody tfoot tr ul ol dl select");
const LIST_TYPES = new Map(
  Object.entries({
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
    decimal: "1",
  }),
);

/** An element of the tree as it is drawn. */
class Box implements StyledBox {
  readonly element: Element;
  readonly parent: Box | undefined;
  readonly tag: string;
  readonly svg: boolean;
  readonly display: string;
  readonly position: string;
  readonly opacity: number;
  readonly depth: number;
  readonly #styles: PageStyles;

  constructor(element: Element, parent: Box | undefined, styles: PageStyles) {
    this.#styles = styles;
    this.element = element;
    this.parent = parent;
    this.tag = element.localName;
    this.svg = element.namespaceURI === "http://www.w3.org/2000/svg";
    this.depth = (parent?.depth ?? 0) + 1;
    this.display = this.style("display");
    const boxless = this.display === "contents";
    this.position = boxless ? "static" : this.style("position");
    this.opacity = (parent?.opacity ?? 1) * (boxless ? 1 : opacityOf(this));
  }

  style(property: string, pseudo?: string): string {
    return this.#styles.style(this.element, property, pseudo);
  }
}

/** The children of a shadow host that wait for their slots, and those of the hosts around it. */
interface Slots {
  assigned: Map<string, Node[]>;
  outer: Slots | undefined;
}

function slotsOf(host: Element, outer: Slots | undefined): Slots {
  const assigned = new Map<string, Node[]>();
  for (const node of host.childNodes) {
    const name = (node.nodeType === 1 && (node as Element).getAttribute("slot")) || "";
    if (!assigned.get(name)?.push(node)) assigned.set(name, [node]);
  }
  return { assigned, outer };
}

/** What is drawn in an element, and the slots that hold for it. */
function drawnChildren(box: Box, slots: Slots | undefined): [Iterable<Node>, Slots | undefined] {
  const { element, tag } = box;
  if (REPLACED.has(tag) || skipsContent(box)) return [[], slots];
  if (element.shadowRoot) return [element.shadowRoot.childNodes, slotsOf(element, slots)];
  const slotName = tag === "slot" ? (element.getAttribute("name") ?? "") : undefined;
  const assigned = slotName === undefined ? undefined : slots?.assigned.get(slotName);
  if (assigned && slots?.assigned.delete(slotName ?? "")) return [assigned, slots.outer];
  if (tag !== "details" || element.hasAttribute("open")) return [element.childNodes, slots];
  return [[...element.children].filter((child) => child.localName === "summary").slice(0, 1), slots];
}

/** Raised by its style, or as the mark of a note, which a book leaves to its reader's style. One `sup` is enough. */
function isRaised(box: Box, children: readonly ChildNode[]): boolean {
  const { tag, element, parent } = box;
  const isUp = (each: Box | undefined): boolean => each?.style("vertical-align") === "super";
  const isNoteMark =
    tag === "a" && /noteref/.test(`${element.getAttribute("epub:type")} ${element.getAttribute("role")}`);
  if (!isNoteMark && !(INLINE.has(tag) && isUp(box))) return false;
  return !isUp(parent) && !children.some((child) => child instanceof Copy && child.name === "sup");
}

/** Puts into markup what only a style sheet says of an element's content. */
function withStyleAsMarkup(box: Box, copy: Copy, children: ChildNode[]): ChildNode[] {
  const { tag, parent } = box;
  const listType = (tag === "ol" || tag === "li") && box.style("list-style-type");
  if (listType && listType !== (tag === "ol" ? "decimal" : parent?.style("list-style-type"))) {
    const type = LIST_TYPES.get(listType);
    if (type) copy.attribs.type = type;
  }
  const content = isRaised(box, children) ? [wrapped("sup", children)] : children;
  // Boxes that a style sheet sets apart must not run together as one word.
  const standsApart =
    INLINE.has(tag) && /block|flex|grid|table/.test(box.display) && !/pre|code/.test(parent?.tag ?? "");
  return standsApart ? [new CopiedText(" "), ...content, new CopiedText(" ")] : content;
}

function wrapped(name: string, children: ChildNode[]): Copy {
  const element = new Copy(name, {});
  setChildren(element, children);
  return element;
}

/** A copy of a page in which all that does not show is emptied, and marked as `HIDDEN`. */
export function shownTree(document: Document, styles: PageStyles, withNoscript: boolean): Copy {
  function copyOf(element: Element, parent: Box | undefined, outerSlots: Slots | undefined, struck: boolean): Copy {
    const copy = new Copy(element.localName, {});
    for (const { name, value } of element.attributes) copy.attribs[name] = value;
    const box = new Box(element, parent, styles);
    const { tag } = box;
    checkDepth(box.depth);
    const isUndrawn =
      UNPAINTED.has(tag) ||
      (tag === "noscript" && !withNoscript) ||
      (SELF_DRAWN.has(tag) && box.style("visibility") !== "visible");
    if (isUndrawn || isBoxHidden(box)) {
      HIDDEN.add(copy);
      return copy;
    }
    const isStruck = struck || (!STRIKING.has(tag) && box.style("text-decoration-line").includes("line-through"));
    const holdsText = !STRUCTURAL.has(tag);
    const [nodes, slots] = drawnChildren(box, outerSlots);
    const children: ChildNode[] = [];
    let readable: boolean | undefined;
    for (const node of nodes) {
      if (node.nodeType === 1) children.push(copyOf(node as Element, box, slots, isStruck && !holdsText));
      else if (node.nodeType === 3) {
        const { data } = node as Text;
        const isBlank = !data.trim();
        if (!isBlank) readable ??= !whyTextHidden(box, (at, property, pseudo) => at.style(property, pseudo));
        children.push(new CopiedText(isBlank || readable ? data : " "));
      }
    }
    setChildren(copy, withStyleAsMarkup(box, copy, isStruck && holdsText ? [wrapped("s", children)] : children));
    return copy;
  }

  return copyOf(document.documentElement, undefined, undefined, false);
}
