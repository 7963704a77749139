// Whether a drawn select or a menu has taken a choice.

import { held, heldOrGone, hold } from "@itb/driver/page";
import { matches, rectOf } from "../../../core/page/elements.ts";
import { lineOf, reader } from "../../../core/page/reader.ts";
import type { Widget } from "../../../core/targets/page/widgets.ts";
import type { FoundOption } from "./finding.ts";
import { floats, isSelected, isShown, nameOf, OPTION, optionsOf, textOf } from "./lists.ts";

/** How far above a combobox its chosen text may show. */
const WRAPPERS = 4;
const LONGEST_VALUE = 200;
/** Narrower than this, a text box is only the caret's place in a drawn select. */
const NARROWEST_FACE_PX = 40;

/** As it was just before the click. */
let before = { markup: "", page: "", typed: "", showsChoice: false };

const fold = (words: string): string =>
  words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim() || words.trim();
const hasWords = (text: string, words: string): boolean => ` ${fold(text)} `.includes(` ${fold(words)} `);
const pageText = (): string => document.body?.textContent ?? "";

/** The text in the box that a combobox is, or holds. */
function typedIn(widget: Element): string {
  const box = widget.localName === "input" ? widget : widget.querySelector("input:read-write");
  return box ? textOf(box) : "";
}

/** What lies around a combobox and belongs to no other field. */
function wrappersOf(widget: Element): Element[] {
  const isOwn = (part: Element): boolean =>
    part.localName !== "body" &&
    [...part.querySelectorAll("[role=combobox]")].every(
      (box) => box === widget || box.contains(widget) || widget.contains(box),
    );
  return lineOf(widget).slice(0, WRAPPERS).filter(isOwn);
}

/** The box that a person takes for the select: the first with a border, which a mere text box inside it lacks. */
function faceOf(widget: Element): Element {
  const isBoxed = (part: Element): boolean => {
    const { borderBottomWidth, boxShadow } = getComputedStyle(part);
    return rectOf(part).width >= NARROWEST_FACE_PX && (borderBottomWidth !== "0px" || boxShadow !== "none");
  };
  const wrappers = widget.localName === "input" ? wrappersOf(widget) : [widget];
  const isSnug = (part: Element): boolean => ![...part.querySelectorAll("a[href],p,h1,h2,h3,h4")].some(isShown);
  return wrappers.find(isBoxed) ?? wrappers.findLast(isSnug) ?? widget;
}

/** What a person clicks to open it, where its text box is put out of sight. */
export function faceToClick(key: string): string {
  const opener = held(key);
  return opener.localName === "input" && !isShown(opener) ? hold(faceOf(opener)) : key;
}

/** The words in a box, without those of its open list. */
function wordsIn(box: Element, widget: Element): string[] {
  const options = optionsOf(widget);
  const isListed = (part: Element): boolean => options.some((option) => option.contains(part) || part.contains(option));
  return [box, ...box.querySelectorAll("span,div,li,a")]
    .filter((part) => !part.closest(`${OPTION},label`) && isShown(part) && !isListed(part))
    .map((part) => textOf(part).trim());
}

/** The text of this choice, if the widget has it already: in its native select, its read-only text box, or a tag. */
export function chosenAlready({ key, nativeKey }: Widget, wanted: string): string | undefined {
  if (nativeKey) {
    const chosen = [...(held(nativeKey) as HTMLSelectElement).selectedOptions];
    return chosen.find(({ text, value }) => fold(text) === fold(wanted) || value === wanted)?.text;
  }
  const widget = held(key);
  const face = faceOf(widget);
  const own = matches(widget, "input:read-only") ? [textOf(widget)] : [];
  const shown = face.localName === "input" ? own : [...own, ...wordsIn(face, widget)];
  return shown.find((text) => text.toLowerCase() === wanted.trim().toLowerCase());
}

/** Whether its text box shows just this option. A click on it could then take the choice back. */
export function showsOnly(key: string, { key: optionKey, text }: FoundOption): boolean {
  const widget = held(key);
  const isHighlighted = widget.getAttribute("aria-activedescendant") === held(optionKey).id;
  return typedIn(widget) === text && !isHighlighted;
}

/** A select shows its choice. A menu goes on showing its own name. */
function showsChoice(widget: Element): boolean {
  if (!matches(widget, "input,[role=combobox],[aria-haspopup=listbox]") && !widget.querySelector("input[type=hidden]"))
    return false;
  const name = widget.getAttribute("aria-label");
  const shown = [...widget.childNodes]
    .filter((node) => node.nodeType === Node.TEXT_NODE)
    .map((node) => node.nodeValue ?? "");
  return !name || ![...shown, ...wordsIn(widget, widget)].some((words) => fold(words) === fold(name));
}

export function noteBeforeChoice(key: string, option: FoundOption): void {
  const widget = held(key);
  const typed = typedIn(widget);
  before = { markup: held(option.key).outerHTML, page: pageText(), typed, showsChoice: showsChoice(widget) };
}

/** Whether the widget now has this choice; else what it shows instead. `hasAsked`: the click has caused a request. */
export function holdsChoice(
  { key, nativeKey }: Widget,
  { key: optionKey, text }: FoundOption,
  hasAsked: boolean,
): true | string {
  const native = nativeKey && (heldOrGone(nativeKey) as HTMLSelectElement | undefined);
  if (native) {
    const chosen = [...native.selectedOptions].map((option) => option.text);
    return chosen.some((own) => own && hasWords(text, own)) || chosen.join(", ");
  }
  const [widget, option] = [heldOrGone(key), heldOrGone(optionKey)];
  if (!widget || (option && isSelected(option))) return true;
  if (matches(widget, "[role=listbox]") && !floats(option ?? widget, widget))
    return option?.matches("[aria-selected=false]") ? "" : true;
  const isListed = option !== undefined && isShown(option) && reader.describe(option).visible;
  const hasAnswered = !isListed || option.outerHTML !== before.markup || pageText() !== before.page;
  if (hasAnswered && (hasAsked || !before.showsChoice)) return true;
  const words = isListed && widget.contains(option) ? wordsIn(widget, widget).join(" ") : textOf(widget);
  const own = words.trim() || typedIn(widget);
  // What was typed to filter the list is no sign while the list stays.
  const shown = isListed && own === before.typed ? "" : own;
  const around = wrappersOf(widget).filter((part) => part !== widget && !(isListed && part.contains(option)));
  const tags = widget.localName === "input" ? [] : wordsIn(widget, widget);
  // A widget may show a shorter form of the option, such as a code without its city.
  const isShortForm = !isListed && fold(own).length > 1 && hasWords(text, own);
  const [title = text] = text.split(" - ");
  const shows = (words: string): boolean => hasWords(words, title);
  return isShortForm || [shown, ...tags, ...around.map(textOf)].some(shows) || own.trim().slice(0, LONGEST_VALUE);
}

export function selectedOptions(key: string): string[] {
  const list = heldOrGone(key);
  return (list ? optionsOf(list) : []).filter(isSelected).map(nameOf);
}
