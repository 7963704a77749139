// The items of lists and boards, which no markup need call so.
import { matches, rectOf } from "../../../core/page/elements.ts";
import { lineOf } from "../../../core/page/reader.ts";

const ITEM = "li,tr,[draggable=true],[role=listitem],[role=option],[role=row],[role=tab],[role=treeitem]";
/** What a library makes draggable is often a button to a screen reader. */
const GRIP = "[aria-roledescription],[role=button]:not(button,a)";

export const wordsOf = (element: Element): string => (element.textContent ?? "").replace(/\s+/g, " ").trim();
export const kindOf = (element: Element): string =>
  [element.localName, element.getAttribute("role"), element.classList[0]].join();

export const isInFlow = (element: Element): boolean =>
  element.checkVisibility() && !/absolute|fixed/.test(getComputedStyle(element).position);

export const itemsAround = (item: Element): Element[] => [...(item.parentNode?.children ?? [])].filter(isInFlow);

const hasWords = (element: Element): boolean => /[\p{L}\p{N}]/u.test(element.textContent ?? "");

/** A handle, a link or a picture is part of an item, though it may be draggable itself. */
function isMarkedItem(element: Element): boolean {
  return hasWords(element) && matches(element, `${ITEM},${GRIP}`) && getComputedStyle(element).display !== "inline";
}

function hasPeer(element: Element): boolean {
  if (/^(inline|table-cell)$/.test(getComputedStyle(element).display) || element.classList.length === 0) return false;
  return [element.nextElementSibling, element.previousElementSibling].some(
    (other) => other && kindOf(other) === kindOf(element),
  );
}

/** A box that only wraps an item, and stands for it in the list. */
function wrapped(item: Element, line: Element[]): Element {
  const outer = line[line.indexOf(item) + 1];
  const isWrapper =
    outer?.childElementCount === 1 && !matches(outer, "ul,ol,tbody") && (matches(outer, ITEM) || hasPeer(outer));
  return outer && isWrapper && rectOf(outer).height < 2 * rectOf(item).height ? wrapped(outer, line) : item;
}

/** The item among these boxes, the innermost first. `twins` are those around an item of another list. */
export function itemAmong(line: Element[], twins: Element[] = []): Element | undefined {
  const canBeGrabbed = (element: Element): boolean => /grab|move/.test(getComputedStyle(element).cursor);
  const marked = line.find(isMarkedItem);
  // The parts of a card may look like a list of their own.
  const alike = line
    .slice(0, marked && line.indexOf(marked))
    .filter((element) => hasWords(element) && hasPeer(element));
  const isInColumn = marked && matches(marked, "li") && alike.some(canBeGrabbed) && !canBeGrabbed(marked);
  const lone = line.findLast(
    (element) => hasWords(element) && canBeGrabbed(element) && twins.some((twin) => kindOf(twin) === kindOf(element)),
  );
  const item = (isInColumn ? undefined : marked) ?? alike.find(canBeGrabbed) ?? lone ?? alike[0];
  return item && wrapped(item, line);
}

/** An item as it was, by which it is found again when the page has made it anew. */
export interface Known {
  element: Element;
  kind: string;
  words: string;
  /** Its like from before, none of which is it. */
  others: Element[];
}

function likeOf(page: Document, tag: string, words: string): Element[] {
  return [...Document.prototype.getElementsByTagName.call(page, tag)].filter((other) => wordsOf(other) === words);
}

export function know(element: Element): Known {
  const words = wordsOf(element);
  return { element, kind: kindOf(element), words, others: likeOf(element.ownerDocument, element.localName, words) };
}

/** The element, or the one that has taken its place. A copy that follows the pointer is not that. */
export function present({ element, kind, words, others }: Known): Element | undefined {
  if (element.isConnected && element.checkVisibility()) return element;
  const wasFixed = (part: Element): boolean => getComputedStyle(part).position === "fixed" && wordsOf(part) === words;
  const fresh = likeOf(element.ownerDocument, element.localName, words).filter(
    (other) => !others.includes(other) && other.checkVisibility() && !lineOf(other).some(wasFixed),
  );
  return words === "" ? undefined : (fresh.find((other) => kindOf(other) === kind) ?? fresh.at(-1));
}
