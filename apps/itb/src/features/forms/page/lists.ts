// The options of a list that a page draws itself: those that ARIA marks, and else the rows that show when it opens.
import { matches, rectOf } from "../../../core/page/elements.ts";
import { lineOf, parentOf, reader } from "../../../core/page/reader.ts";

/** A tree's row may wrap an option, and then stands for it. */
export const OPTION =
  "[role=option]:not([role=treeitem] *),[role=menuitem],[role=menuitemradio],[role=menuitemcheckbox],[role=treeitem]";
const LIST = "[role=listbox],[role=menu],[role=tree]";
/** Its words are no options, unless they are marked so: a library may call any pop-up a tooltip. */
const REMARK = "[role=tooltip],[role=status],[role=alert]";
const ROW = "a,li,button,label,[data-value]";
const TALLEST_ROW_PX = 120;
/** How far above an option a box of no size may hide it. */
const CLIPPING_LEVELS = 4;

let shownBefore: Set<Element> | undefined;

export const textOf = (element: Element): string =>
  element.localName === "input" ? (element as HTMLInputElement).value : ((element as HTMLElement).innerText ?? "");

/** A library may keep a list of no size for screen readers, beside the one that it draws. */
export function isShown(element: Element): boolean {
  const isShut = (box: Element): boolean => {
    const { width, height } = rectOf(box);
    return Math.min(width, height) < 2 && getComputedStyle(box).overflow !== "visible";
  };
  const isDrawn = Element.prototype.checkVisibility.call(element, { visibilityProperty: true, opacityProperty: true });
  for (
    let [box, level] = [element as Element | null, 0];
    isDrawn && box && level < CLIPPING_LEVELS;
    box = parentOf(box), level++
  )
    if (isShut(box)) return false;
  return isDrawn;
}

export function floats(element: Element, widget: Element): boolean {
  for (let part: Element | null = element; part && !part.contains(widget); part = parentOf(part))
    if (/absolute|fixed/.test(getComputedStyle(part).position)) return true;
  return false;
}

function hasOwnWords(element: Element): boolean {
  for (let node = Reflect.get(Node.prototype, "firstChild", element) as Node | null; node; node = node.nextSibling)
    if (node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.nodeValue ?? "")) return true;
  return false;
}

const wordedIn = (box?: Element, counts: (part: Element) => boolean = () => true): Element[] =>
  [...(box ? [box] : []), ...reader.bySelector("*", box)].filter(
    (part) => hasOwnWords(part) && counts(part) && isShown(part),
  );

/** Notes what shows now, so that what a click then brings can be told from it. */
export function noteShown(): void {
  shownBefore = new Set(wordedIn());
}

/** Whether several things that showed then are now hidden, as the rows of a menu are that has closed. */
export function hasHiddenRows(): boolean {
  return [...(shownBefore ?? [])].filter((words) => words.isConnected && !isShown(words)).length > 1;
}

export function forgetShown(): void {
  shownBefore = undefined;
}

function rowOf(words: Element, widget: Element): Element {
  const line = lineOf(words).filter((part) => !part.contains(widget) && rectOf(part).height < TALLEST_ROW_PX);
  const isBlock = (part: Element): boolean => !/^(inline|contents)/.test(getComputedStyle(part).display);
  return (
    line.find((part) => matches(part, OPTION)) ?? line.find((part) => matches(part, ROW)) ?? line.find(isBlock) ?? words
  );
}

/** The lists that a widget is, holds or names. */
function listsOf(widget: Element): Element[] {
  const ids = [widget, ...widget.querySelectorAll("[aria-controls],[aria-owns]")]
    .flatMap((part) => `${part.getAttribute("aria-controls")} ${part.getAttribute("aria-owns")}`.split(/\s+/))
    .filter((id) => id !== "null");
  const root = widget.getRootNode() as Document | ShadowRoot;
  const named = ids.flatMap((id) => root.getElementById(id) ?? []);
  return [...(matches(widget, LIST) ? [widget] : widget.querySelectorAll(LIST)), ...named];
}

const inOrder = (elements: Element[]): Element[] =>
  [...new Set(elements)].sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));

/** What is known to be the widget's own, whether or not a click has brought it. */
function ownOptions(widget: Element): Element[] {
  const lists = listsOf(widget);
  const root = widget.getRootNode() as Document | ShadowRoot;
  const boxes = [widget, ...lists, ...("host" in root ? [root.host] : [])];
  const marked = [...new Set(boxes.flatMap((box) => reader.bySelector(OPTION, box)))].filter(isShown);
  const isUnmarked = (words: Element): boolean => !words.closest(OPTION);
  const dropped = wordedIn(widget, isUnmarked).filter((words) => isBeside(words, widget) && floats(words, widget));
  const unmarked = [...lists.flatMap((list) => wordedIn(list, isUnmarked)), ...dropped];
  const rows = unmarked.map((words) => rowOf(words, widget));
  const all = rows.length > 0 ? inOrder([...marked, ...rows]) : marked;
  // A combobox may show its choice as an option too; the ones to click are in a list that floats.
  const floating = matches(widget, LIST) ? [] : all.filter((option) => floats(option, widget));
  return floating.length > 0 ? floating : all;
}

/** Above or below the widget's own box, as a list is and a placeholder is not. */
function isBeside(element: Element, widget: Element): boolean {
  const [own, box] = [rectOf(element), rectOf(widget)];
  return own.top >= box.bottom - 2 || own.bottom <= box.top + 2;
}

function newOptions(widget: Element): Element[] {
  const before = shownBefore;
  if (!before) return [];
  const isNew = (words: Element): boolean =>
    !before.has(words) && !words.closest(`${OPTION},${REMARK}`)?.matches(REMARK);
  const fresh = wordedIn().filter((words) => isNew(words) && (!widget.contains(words) || isBeside(words, widget)));
  const floating = fresh.filter((words) => floats(words, widget));
  return (floating.length > 0 ? floating : fresh).map((words) => rowOf(words, widget));
}

/** `wide` also takes what has come since the click beside the widget's own list, as a submenu does. */
export function optionsOf(widget: Element, wide = false): Element[] {
  const own = ownOptions(widget);
  if (own.length > 0 && !wide) return own;
  const found = inOrder([...own, ...newOptions(widget)]);
  if (
    found.length > 0 ||
    !matches(widget, "[role=combobox],[aria-haspopup]") ||
    matches(widget, "[aria-expanded=false]")
  )
    return found;
  // It was open already and names no list, so its list is the one that floats.
  return reader.bySelector(OPTION).filter((option) => isShown(option) && floats(option, widget));
}

export function nameOf(option: Element): string {
  const lines = textOf(option)
    .trim()
    .replace(/\s*\n\s*/g, " - ");
  return lines.replace(/\s+/g, " ") || reader.describe(option).text;
}

export function isSelected(option: Element): boolean {
  const marks = "[aria-selected=true],[aria-checked=true],.checked";
  return matches(option, marks) || option.querySelector("input:checked") !== null;
}

export function isDisabled(option: Element): boolean {
  return (
    matches(option, "[aria-disabled=true],:disabled") ||
    [...option.classList].some((name) => /(^|[-_])disabled$/.test(name))
  );
}

/** A list's title, or its word that nothing was found, is no option. */
export function looksPickable(option: Element): boolean {
  return matches(option, `${OPTION},a,button,label,[data-value]`) || getComputedStyle(option).cursor === "pointer";
}

/** The box in which the options scroll. A virtual list may hide its scroll bar and draw its own. */
export function scrollerOf(option: Element | undefined, widget: Element): Element | undefined {
  const scrolls = (box: Element): boolean =>
    box.scrollHeight > box.clientHeight + 2 && /auto|scroll|hidden/.test(getComputedStyle(box).overflowY);
  return lineOf(option)
    .slice(1)
    .filter((box) => box === widget || !box.contains(widget))
    .find(scrolls);
}
