// Finding the option that is meant: in view, further down a virtual list, or below a step of a path.

import { deepActiveElement, held, heldOrGone, hold, matchChoice, refuse } from "@itb/driver/page";
import { matches, rectOf } from "../../../core/page/elements.ts";
import { lineOf, reader } from "../../../core/page/reader.ts";
import {
  floats,
  isDisabled,
  isSelected,
  looksPickable,
  nameOf,
  OPTION,
  optionsOf,
  scrollerOf,
  textOf,
} from "./lists.ts";

export interface FoundOption {
  key: string;
  text: string;
  selected: boolean;
  /** It has a tick that a click would take back. */
  ticked: boolean;
}

export interface Search {
  /** A part of an option's text is not enough. */
  exactly?: boolean;
  /** The keys of the options that a path has passed. */
  below?: string[];
}

const MOST_QUOTED = 25;
const INDENT_PX = 4;
/** A submenu may overlap its parent a little. */
const OVERLAP_PX = 24;
const WIDEST_EXPANDER_PX = 32;

function indentOf(option: Element): number {
  const walker = option.ownerDocument.createTreeWalker(option, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.nodeValue?.trim());
  const range = option.ownerDocument.createRange();
  range.selectNode(walker.currentNode);
  return range.getBoundingClientRect().left;
}

/** In a tree, the run of indented rows after an option; under a group's title, the options up to the next title. */
function nestedIn(parent: Element, options: Element[]): Element[] {
  const after = options.slice(options.indexOf(parent) + 1);
  const isTitle = !looksPickable(parent);
  const isChild = (option: Element): boolean =>
    !isApart(option, parent) && (isTitle ? looksPickable(option) : indentOf(option) > indentOf(parent) + INDENT_PX);
  const end = after.findIndex((option) => !isChild(option));
  return end < 0 ? after : after.slice(0, end);
}

function isApart(option: Element, other: Element): boolean {
  const [own, its] = [rectOf(option), rectOf(other)];
  return own.left >= its.right - OVERLAP_PX || own.right <= its.left + OVERLAP_PX;
}

function optionsBelow(widget: Element, keys: string[] = []): Element[] {
  const options = optionsOf(widget, keys.length > 0);
  const path = keys.flatMap((key) => heldOrGone(key) ?? []).filter((step) => options.includes(step));
  const parent = heldOrGone(keys.at(-1) ?? "");
  // A menu may show the next level in place of this one.
  if (!parent || !path.includes(parent)) return options;
  const nested = nestedIn(parent, options);
  return nested.length > 0 ? nested : options.filter((option) => path.every((step) => isApart(option, step)));
}

function choiceOf(option: Element): { option: Element; text: string; value?: string; aliases: string[] } {
  const value = option.getAttribute("data-value") ?? option.getAttribute("value") ?? undefined;
  const [firstLine = ""] = textOf(option).trim().split("\n");
  return { option, text: nameOf(option), value, aliases: [firstLine.trim()] };
}

export function findOption(key: string, wanted: string, { exactly, below }: Search): FoundOption {
  const all = optionsBelow(held(key), below).map(choiceOf);
  const pickable = all.filter(({ option }) => looksPickable(option));
  const isNamed = ({ text }: { text: string }): boolean => text.toLowerCase() === wanted.trim().toLowerCase();
  // A row that does not look like an option counts only by its very text.
  const choices = pickable.some(isNamed) ? pickable : [...pickable, ...all.filter(isNamed)];
  if (choices.length === 0 && all.length > 0) {
    const options = all.slice(0, MOST_QUOTED).map(({ text }) => text);
    refuse("not_found", `There is no option ${JSON.stringify(wanted)}.`, `The list shows: ${options.join(" | ")}`, {
      options,
    });
  }
  const { option, text } = matchChoice(choices, wanted, exactly);
  if (isDisabled(option)) refuse("not_actionable", `The option ${JSON.stringify(text)} is disabled.`, "Pick another.");
  const ticked = matches(
    option,
    "[aria-checked=true]:not([role$=radio]),.checked,:has([type=checkbox]:checked),[aria-multiselectable=true] [aria-selected=true]",
  );
  return { key: hold(option), text, selected: isSelected(option), ticked };
}

/** A virtual list may use an element for another option once it has scrolled. */
export function isStillOption({ key, text }: FoundOption): boolean {
  const option = heldOrGone(key);
  return option !== undefined && nameOf(option) === text;
}

export interface Listing {
  texts: string[];
  /** Whether it scrolls over more options than it holds now. */
  isVirtual: boolean;
}

export function listOptions(key: string, below?: string[]): Listing {
  const options = optionsBelow(held(key), below);
  const [first, last] = [options[0], options.at(-1)];
  const scroller = scrollerOf(last, held(key));
  const spare = scroller && first && last && scroller.scrollHeight - (rectOf(last).bottom - rectOf(first).top);
  return { texts: options.map(nameOf), isVirtual: !!last && (spare ?? 0) > 3 * rectOf(last).height };
}

/** Scrolls to the list's start, or on to its last drawn option. False if it did not move. */
export function scrollOptions(key: string, to: "start" | "on", below?: string[]): boolean {
  const last = optionsBelow(held(key), below).at(-1);
  const scroller = scrollerOf(last, held(key));
  if (!scroller || !last) return false;
  const before = scroller.scrollTop;
  const step = Math.max(rectOf(last).top - rectOf(scroller).top, scroller.clientHeight / 2);
  scroller.scrollTo({ top: to === "start" ? 0 : before + step, behavior: "instant" });
  return Math.abs(scroller.scrollTop - before) >= 1;
}

/** The one of these texts that is meant. */
export function matchText(texts: string[], wanted: string, exactly?: boolean): string {
  return matchChoice(
    texts.map((text) => ({ text })),
    wanted,
    exactly,
  ).text;
}

/** What opens the options below this one, if they do not show yet. A click on a tree's row would pick the row. */
export function expanderOf(key: string, path: string[]): { key?: string; wasOpen: boolean } {
  const parent = held(path.at(-1) ?? "");
  if (nestedIn(parent, optionsOf(held(key), true)).length > 0) return { wasOpen: true };
  const isArrow = (part: Element): boolean => {
    const { width, right } = rectOf(part);
    const isSmall = width > 0 && width <= WIDEST_EXPANDER_PX && right <= indentOf(parent) + 1;
    return isSmall && part.querySelector("svg,i,img") !== null && !part.querySelector("input");
  };
  const arrow = matches(parent, "[role=treeitem],[aria-level]")
    ? reader.bySelector("*", parent).find(isArrow)
    : undefined;
  const isActive = [...parent.classList].some((name) => /(^|-)active(-path)?$/.test(name));
  return {
    key: hold(arrow ?? parent),
    wasOpen: isActive || isSelected(parent) || matches(parent, "[aria-expanded=true]"),
  };
}

/** What the text box holds that filters the open list, if that has the focus. */
export function filterText(key: string): string | undefined {
  const [widget, active] = [held(key), deepActiveElement()];
  if (!active.matches("input:read-write,textarea:read-write")) return undefined;
  const belongs = widget.contains(active) || floats(active, widget) || active.hasAttribute("aria-controls");
  return belongs ? (active as HTMLInputElement).value : undefined;
}

/** The caption itself, and the boxes around it in which it may meet its radio buttons. */
const CAPTION_LEVELS = 4;

/** What a label names that is no native field, such as a group of radio buttons. Anything else stands for itself. */
export function namedBy(key: string): string {
  const label = held(key);
  if ((label as HTMLLabelElement).control || reader.controlOf(label)) return key;
  const root = label.getRootNode() as Document | ShadowRoot;
  const isNaming = label.localName === "label" && label.id !== "";
  const named = (isNaming && root.querySelector(`[aria-labelledby~="${CSS.escape(label.id)}"]`)) || radiosAfter(label);
  return named ? hold(named) : key;
}

/** The box of a caption and the radio buttons that follow it, if it has no other field. */
function radiosAfter(caption: Element): Element | undefined {
  const fieldsIn = (box: Element): Element[] => reader.bySelector("input:not([type=hidden]),select,textarea", box);
  const box = lineOf(caption)
    .slice(0, CAPTION_LEVELS)
    .find((part) => fieldsIn(part).length > 0);
  const fields = box ? fieldsIn(box) : [];
  const isOneOfThem = (field: Element): boolean =>
    matches(field, "[type=radio]") &&
    field.getAttribute("name") === fields[0]?.getAttribute("name") &&
    caption.compareDocumentPosition(field) === Node.DOCUMENT_POSITION_FOLLOWING;
  return fields.length > 1 && fields.every(isOneOfThem) ? box : undefined;
}

/** Of a control with no role that says so: it holds radio buttons, or a hidden value and no text box of its own. */
export function offersChoice(key: string): boolean {
  const element = held(key);
  const group = element.closest("legend")?.parentElement ?? element;
  if (matches(element, "input,textarea,[contenteditable],[role=textbox],td,[role$=cell],label")) return false;
  const hasText = reader.bySelector("textarea,[contenteditable],input:read-write", element).length > 0;
  const hasRadios = reader.bySelector("input[type=radio],[role=radio]", group).length > 0;
  return (
    hasRadios ||
    element.querySelector("input[type=hidden]") !== null ||
    (!hasText && matches(element, "[tabindex]:not(button,a,canvas)"))
  );
}

export const isPlainButton = (key: string): boolean => matches(held(key), "button,summary,a,[role=button]");

/** Whether a click on it could open a list, and do nothing worse. */
export function mayOpenList(key: string): boolean {
  const acts = (part: Element): boolean => {
    const isLink = matches(part, "a[href]:not([href^='#'],[href^='javascript:'])");
    return (
      isLink ||
      (matches(part, "button,input") &&
        /^(submit|reset)$/.test((part as HTMLButtonElement).type) &&
        !!(part as HTMLButtonElement).form)
    );
  };
  const element = held(key);
  const isControl =
    reader.controlOf(element) !== undefined || element.querySelector(`${OPTION},[tabindex],input`) !== null;
  return (
    isControl && (matches(element, "[aria-expanded],[data-toggle],[data-bs-toggle]") || !lineOf(element).some(acts))
  );
}
