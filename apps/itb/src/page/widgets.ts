import { held, heldOrGone, hold, matchChoice, refuse } from "@itb/driver/page";
import { lineOf, reader } from "./reader.ts";

/** How a control takes a value. */
export interface Widget {
  kind: "select" | "listbox" | "combobox" | "checkbox" | "radio" | "file" | "other";
  /** The input behind a label or stand-in. */
  key: string;
  checked: boolean;
  multiple: boolean;
  disabled: boolean;
  takesText: boolean;
}

const OPTION = "[role=option],[role=menuitem],[role=menuitemradio],[role=menuitemcheckbox],[role=treeitem]";
/** How far above a combobox its chosen text may show. */
const WRAPPERS = 4;

function kindOf(field: Element): Widget["kind"] {
  const role = field.getAttribute("role") ?? "";
  const type = field.localName === "input" ? (field as HTMLInputElement).type : "";
  if (field.localName === "select") return "select";
  if (type === "file") return "file";
  if (type === "radio" || /radio$/.test(role)) return "radio";
  if (type === "checkbox" || /checkbox$|^switch$/.test(role) || field.hasAttribute("aria-pressed")) return "checkbox";
  if (role === "listbox") return role;
  const opensList = /^(listbox|true|menu)$/.test(field.getAttribute("aria-haspopup") ?? "");
  return role === "combobox" || opensList ? "combobox" : "other";
}

/** A custom element often wraps the one real control. */
function fieldIn(element: Element): Element {
  const field = reader.fieldOf(element);
  if (kindOf(field) !== "other" || /^(input|textarea|button|a|body|html)$/.test(field.localName)) return field;
  const inner = reader
    .bySelector("select,input,[role]", field)
    .filter((part) => !/^(other|listbox)$/.test(kindOf(part)));
  return inner.length === 1 ? (inner[0] as Element) : field;
}

export function inspectWidget(key: string): Widget {
  const field = fieldIn(held(key));
  const input = field as HTMLInputElement;
  const isNative = field.localName === "input";
  return {
    kind: kindOf(field),
    key: hold(field),
    checked: isNative ? input.checked : field.matches("[aria-checked=true],[aria-pressed=true]"),
    multiple: input.multiple === true || field.matches("[aria-multiselectable=true]"),
    disabled: field.matches(":disabled,[aria-disabled=true]"),
    takesText: isNative && !input.readOnly,
  };
}

function shownOptions(widget: Element): Element[] {
  const shown = (inside?: Element): Element[] =>
    reader.bySelector(OPTION, inside).filter((option) => reader.describe(option).visible);
  const ids = [widget, ...widget.querySelectorAll("[aria-controls],[aria-owns]")]
    .flatMap((part) =>
      `${part.getAttribute("aria-controls") ?? ""} ${part.getAttribute("aria-owns") ?? ""}`.split(/\s+/),
    )
    .filter(Boolean);
  const root = widget.getRootNode() as Document | ShadowRoot;
  const lists = ids.flatMap((id) => root.getElementById(id) ?? []);
  const host = "host" in root ? [root.host] : [];
  const own = [...new Set([widget, ...lists, ...host].flatMap(shown))];
  if (own.length > 0 || widget.matches("[role=listbox],[aria-expanded=false]") || lists.length > 0) return own;
  // It names no list, so its list is the one that floats.
  return shown().filter((option) =>
    lineOf(option).some((part) => /absolute|fixed/.test(getComputedStyle(part).position)),
  );
}

export const countOptions = (key: string): number => shownOptions(held(key)).length;

export function findOption(key: string, wanted: string): { key: string; text: string; selected: boolean } {
  const choices = shownOptions(held(key)).map((option) => ({
    option,
    text: reader.describe(option).text,
    value: option.getAttribute("data-value") ?? option.getAttribute("value") ?? undefined,
  }));
  const { option, text } = matchChoice(choices, wanted);
  return { key: hold(option), text, selected: option.matches("[aria-selected=true],[aria-checked=true]") };
}

/** Whether the widget now has this choice; else what it shows instead. */
export function holdsChoice(key: string, optionKey: string, text: string): true | string {
  const [widget, option] = [heldOrGone(key), heldOrGone(optionKey)];
  if (!widget || option?.matches("[aria-selected=true],[aria-checked=true]")) return true;
  const fold = (words: string): string =>
    words
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim();
  const own =
    widget.localName === "input" ? (widget as HTMLInputElement).value : ((widget as HTMLElement).innerText ?? "");
  if (widget.matches("[role=listbox]")) return option?.hasAttribute("aria-selected") ? "" : true;
  const isOpen = option !== undefined && reader.describe(option).visible;
  const around = lineOf(widget)
    .slice(1, WRAPPERS)
    .filter((part) => part.localName !== "body" && !(isOpen && part.contains(option)));
  // A widget may show a shorter form of the option, such as a code without its city.
  const isShortForm = !isOpen && fold(own).length > 1 && ` ${fold(text)} `.includes(` ${fold(own)} `);
  const shown = [own, ...around.map((part) => (part as HTMLElement).innerText ?? "")];
  return isShortForm || shown.some((words) => fold(words).includes(fold(text))) ? true : own.trim().slice(0, 200);
}

/** The address that a link, image or video stands for, if it has one. */
export function sourceOf(key: string): string | undefined {
  const element = held(key);
  const media = element.matches("img,video,audio") ? (element as HTMLMediaElement) : undefined;
  if (media)
    return media.currentSrc || refuse("not_actionable", "The target has no source.", "Take its picture with image.");
  if (element.localName === "canvas") return (element as HTMLCanvasElement).toDataURL();
  const link = element.closest<HTMLAnchorElement>("a[href]");
  const isPlaceholder = !link || /^(#|javascript:|$)/i.test(link.getAttribute("href") ?? "");
  return isPlaceholder ? undefined : link.href;
}
