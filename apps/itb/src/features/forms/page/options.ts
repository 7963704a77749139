// The options of a listbox or combobox that a page draws itself.
import { deepActiveElement, held, heldOrGone, hold, matchChoice } from "@itb/driver/page";
import { lineOf, reader } from "../../../core/page/reader.ts";
import type { Widget } from "../../../core/targets/page/widgets.ts";

export interface FoundOption {
  key: string;
  text: string;
  selected: boolean;
}

const OPTION = "[role=option],[role=menuitem],[role=menuitemradio],[role=menuitemcheckbox],[role=treeitem]";
const SELECTED = "[aria-selected=true],[aria-checked=true]";
/** How far above a combobox its chosen text may show. */
const WRAPPERS = 4;
const LONGEST_VALUE = 200;

const fold = (words: string): string =>
  words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim() || words.trim();
const textOf = (element: Element): string =>
  element.localName === "input" ? (element as HTMLInputElement).value : ((element as HTMLElement).innerText ?? "");
const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });

const nameOf = (option: Element): string =>
  textOf(option)
    .trim()
    .replace(/\s*\n\s*/g, " - ")
    .replace(/\s+/g, " ") || reader.describe(option).text;

function shownOptions(widget: Element): Element[] {
  const shown = (inside?: Element): Element[] => reader.bySelector(OPTION, inside).filter(isShown);
  const ids = [widget, ...widget.querySelectorAll("[aria-controls],[aria-owns]")]
    .flatMap((part) =>
      `${part.getAttribute("aria-controls") ?? ""} ${part.getAttribute("aria-owns") ?? ""}`.split(/\s+/),
    )
    .filter(Boolean);
  const root = widget.getRootNode() as Document | ShadowRoot;
  const lists = ids.flatMap((id) => root.getElementById(id) ?? []);
  const host = "host" in root ? [root.host] : [];
  const isListbox = widget.matches("[role=listbox]");
  const own = [...new Set([widget, ...lists, ...host].flatMap(shown))];
  // A combobox may show its choice as an option too; the ones to click are in a list that floats.
  const floating = own.filter((option) => floats(option, widget));
  if (own.length > 0 || isListbox || widget.matches("[aria-expanded=false]"))
    return !isListbox && floating.length > 0 ? floating : own;
  // It names no list that has options, so its list is the one that floats.
  return shown().filter((option) => floats(option, widget));
}

function floats(option: Element, widget: Element): boolean {
  return lineOf(option).some(
    (part) => !part.contains(widget) && /absolute|fixed/.test(getComputedStyle(part).position),
  );
}

export const isExpanded = (key: string): boolean => heldOrGone(key)?.getAttribute("aria-expanded") === "true";

export function isOpen(key: string): boolean {
  const widget = held(key);
  const hasList = (): boolean =>
    shownOptions(widget).some((option) => floats(option, widget) || !widget.contains(option));
  return isExpanded(key) || (hasList() && shownOptions(widget).some((option) => reader.describe(option).visible));
}

/** What the text box holds that filters the open list, if that has the focus. */
export function filterText(key: string): string | undefined {
  const [widget, active] = [held(key), deepActiveElement()];
  if (!active.matches("input:read-write,textarea:read-write")) return undefined;
  const belongs = widget.contains(active) || floats(active, widget) || active.hasAttribute("aria-controls");
  return belongs ? (active as HTMLInputElement).value : undefined;
}

export function findOption(key: string, wanted: string, exactly: boolean): FoundOption {
  const choices = shownOptions(held(key)).map((option) => ({
    option,
    text: nameOf(option),
    value: option.getAttribute("data-value") ?? option.getAttribute("value") ?? undefined,
  }));
  const { option, text } = matchChoice(choices, wanted, exactly);
  return { key: hold(option), text, selected: option.matches(SELECTED) };
}

export function selectedOptions(key: string): string[] {
  const list = heldOrGone(key);
  return (list ? shownOptions(list) : []).filter((option) => option.matches(SELECTED)).map(nameOf);
}

/** What lies around a combobox and belongs to no other field. */
function wrappersOf(widget: Element): Element[] {
  const isOwn = (part: Element): boolean =>
    part.localName !== "body" &&
    [...part.querySelectorAll("[role=combobox]")].every((box) => box === widget || box.contains(widget));
  return lineOf(widget).slice(0, WRAPPERS).filter(isOwn);
}

/** The text of this choice, if the widget has it already: in its native select, or as a tag beside its text box. */
export function chosenAlready({ key, nativeKey }: Widget, wanted: string): string | undefined {
  if (nativeKey) {
    const chosen = [...(held(nativeKey) as HTMLSelectElement).selectedOptions];
    return chosen.find(({ text, value }) => fold(text) === fold(wanted) || value === wanted)?.text;
  }
  const tags = wrappersOf(held(key)).at(-1)?.querySelectorAll("span,div,li") ?? [];
  const isTag = (part: Element): boolean => !part.closest(`${OPTION},label`) && isShown(part);
  return [...tags]
    .filter(isTag)
    .map(textOf)
    .find((text) => fold(text) === fold(wanted))
    ?.trim();
}

/** Whether the widget now has this choice; else what it shows instead. */
export function holdsChoice({ key, nativeKey }: Widget, { key: optionKey, text }: FoundOption): true | string {
  const native = nativeKey && (heldOrGone(nativeKey) as HTMLSelectElement | undefined);
  if (native) {
    const chosen = [...native.selectedOptions].map((option) => option.text);
    return chosen.some((own) => own && ` ${fold(text)} `.includes(` ${fold(own)} `)) || chosen.join(", ");
  }
  const [widget, option] = [heldOrGone(key), heldOrGone(optionKey)];
  if (!widget || option?.matches(SELECTED)) return true;
  if (widget.matches("[role=listbox]")) return option?.matches("[aria-selected=false]") ? "" : true;
  const own = textOf(widget);
  const isListed = option !== undefined && reader.describe(option).visible;
  const around = wrappersOf(widget).filter((part) => !(isListed && part.contains(option)));
  // A widget may show a shorter form of the option, such as a code without its city.
  const isShortForm = !isListed && fold(own).length > 1 && ` ${fold(text)} `.includes(` ${fold(own)} `);
  const shows = (words: string): boolean => ` ${fold(words)} `.includes(` ${fold(text)} `);
  return isShortForm || [own, ...around.map(textOf)].some(shows) || own.trim().slice(0, LONGEST_VALUE);
}
