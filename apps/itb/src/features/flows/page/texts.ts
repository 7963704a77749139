// The words in and around an element, read from the DOM alone: every action is recorded, so this must be quick.
import { parentOf } from "../../../core/page/reader.ts";

export const LONGEST_TEXT = 100;
export const MOST_TEXTS = 40;
const MOST_NODES = 1500;
const MOST_SIBLINGS = 60;
const UNREAD = /^(script|style|noscript|template|select|textarea|iframe|title)$/;
const STANDS_ALONE = /^(a|button|label|br|input|img)$/;

export const attribute = (element: Element, name: string): string | undefined =>
  Element.prototype.getAttribute.call(element, name)?.trim() || undefined;
export const matches = (element: Element, selector: string): boolean =>
  Element.prototype.matches.call(element, selector);
export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export function tidy(text: string | null | undefined): string {
  const folded = (text ?? "").replace(/[\p{Co}\u00AD\u200B\uFEFF]/gu, "").replace(/\s+/g, " ");
  return folded
    .trim()
    .slice(0, LONGEST_TEXT)
    .replace(/[\uD800-\uDBFF]$/, "")
    .trim();
}

export function isRendered(element: Element): boolean {
  if (Element.prototype.checkVisibility.call(element, { visibilityProperty: true })) return true;
  const parent = getComputedStyle(element).display === "contents" && parentOf(element);
  return !!parent && isRendered(parent);
}

function childrenOf(element: Element): Iterable<Node> {
  const assigned = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length > 0 ? assigned : Reflect.get(Node.prototype, "childNodes", element.shadowRoot ?? element);
}

/** The shown texts in a node. Each element begins a new one, unless it lies within a word. */
export function textsIn(root: Node, skipped?: Element, withValues = false): string[] {
  const texts: string[] = [];
  let [open, atEdge, budget] = ["", false, MOST_NODES];
  const close = (): void => {
    if (hasWords(open) || (root === skipped && open.trim())) texts.push(tidy(open));
    open = "";
  };
  const visit = (node: Node): void => {
    if (node.nodeType === Node.TEXT_NODE) {
      const { data } = node as Text;
      if (atEdge && (/\s$/.test(open) || /^\s/.test(data))) close();
      [open, atEdge] = [open + data, false];
    }
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const element = node as Element;
    const isSkipped = element === skipped && element !== root;
    if (isSkipped) close();
    if (isSkipped || UNREAD.test(element.localName) || !isRendered(element)) return;
    const standsAlone = STANDS_ALONE.test(element.localName) || getComputedStyle(element).display !== "inline";
    if (standsAlone) close();
    if (withValues && matches(element, "input:is([type=text],:not([type]))"))
      open = (element as HTMLInputElement).value;
    atEdge = true;
    for (const child of childrenOf(element)) {
      if (texts.length >= MOST_TEXTS || budget-- < 0) break;
      visit(child);
    }
    atEdge = true;
    if (standsAlone) close();
  };
  visit(root);
  close();
  return texts;
}

/** All that an element shows, signs such as × included. */
export const textOf = (element: Element): string => tidy(textsIn(element, element).join(" "));

/** The nearest words on each side, within the smallest box that has any. */
export function textsAround(element: Element): { before?: string; after?: string } {
  const nearest = (from: Node, side: "previousSibling" | "nextSibling"): string | undefined => {
    for (let node = from[side], count = 0; node && count < MOST_SIBLINGS; node = node[side], count++) {
      const text = textsIn(node).at(side === "nextSibling" ? 0 : -1);
      if (text) return text;
    }
    return undefined;
  };
  for (let at: Element | null = element; at && at.localName !== "body"; at = parentOf(at)) {
    const [before, after] = [nearest(at, "previousSibling"), nearest(at, "nextSibling")];
    if (before || after) return { before, after };
  }
  return {};
}

const HEADING = "h1,h2,h3,h4,h5,h6,[role=heading],legend,caption";
const LONGEST_HEADER = 300;

/** The heading that an element stands under. One inside a box before it counts only if that box is a mere header. */
export function headingAbove(element: Element): string | undefined {
  for (let at: Element | null = element; at && at.localName !== "body"; at = parentOf(at)) {
    const label = at !== element && matches(at, "section,form,nav,aside,dialog,[role]") && attribute(at, "aria-label");
    if (label) return tidy(label);
    let sibling = at.previousElementSibling;
    for (let count = 0; sibling && count < MOST_SIBLINGS; sibling = sibling.previousElementSibling, count++) {
      const heading = matches(sibling, HEADING) ? sibling : sibling.querySelector(HEADING);
      if (!heading) continue;
      const isPeer = heading !== sibling && at.querySelector(heading.localName);
      const text = !isPeer && tidy(sibling.textContent?.slice(LONGEST_HEADER * 4)) === "" && textsIn(heading).join(" ");
      if (text) return tidy(text);
    }
  }
  return undefined;
}
