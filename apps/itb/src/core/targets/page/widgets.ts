import type { Point } from "@itb/driver";
import { held, heldOrGone, hold, matchChoice } from "@itb/driver/page";
import { lineOf, reader } from "../../page/reader.ts";

/** How a control takes a value. */
export interface Widget {
  kind: "select" | "listbox" | "combobox" | "checkbox" | "radio" | "file" | "slider" | "other";
  /** The input behind a label or stand-in. */
  key: string;
  /** What a person clicks to open its list. */
  openerKey: string;
  checked: boolean;
  multiple: boolean;
  disabled: boolean;
  takesText: boolean;
  /** A native slider, which takes its value as a date field does. */
  isRange: boolean;
  /** The native select that the widget is drawn for, which has the last word on what is chosen. */
  nativeKey?: string;
}

function kindOf(field: Element): Widget["kind"] {
  const role = field.getAttribute("role") ?? "";
  const type = field.localName === "input" ? (field as HTMLInputElement).type : "";
  if (field.localName === "select") return "select";
  if (type === "file") return "file";
  if (role === "slider" && type === "") return "slider";
  if (type === "radio" || /radio$/.test(role)) return "radio";
  if (type === "checkbox" || /checkbox$|^switch$/.test(role) || field.hasAttribute("aria-pressed")) return "checkbox";
  if (role === "listbox") return role;
  const opensList = /^(listbox|true|menu)$/.test(field.getAttribute("aria-haspopup") ?? "");
  return role === "combobox" || opensList || isDrawnSelect(field) ? "combobox" : "other";
}

/** With no role to say so: one bordered line that keeps its value in a hidden field, and holds a list that floats. */
function isDrawnSelect(box: Element): boolean {
  if (/^(form|body)$/.test(box.localName)) return false;
  const parts = [...box.children];
  const isList = (part: Element): boolean =>
    part.childElementCount > 0 && getComputedStyle(part).position === "absolute";
  const hasValue = parts.some((part) => part.matches("input[type=hidden],select"));
  return hasValue && parts.some(isList) && getComputedStyle(box).borderBottomWidth !== "0px";
}

/** The text box that shows a combobox's choice, or filters its list, stands for it. So does the text of its choice. */
function comboboxAround(part: Element): Element | undefined {
  const { parentElement: box } = part;
  return part.closest("[role=combobox]") ?? (box && isDrawnSelect(box) ? box : undefined);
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

const COMBOBOX = "[role=combobox],[aria-haspopup=listbox],[aria-haspopup=true]";

/** A library hides a native select, and draws its own around it or after it. */
function widgetFor(select: Element): Element | undefined {
  const around = select.parentElement?.closest(COMBOBOX);
  const next = select.nextElementSibling;
  const isSetAside = select.matches("[hidden],[aria-hidden=true],[tabindex='-1']") || !reader.describe(select).visible;
  if (!isSetAside) return undefined;
  return around ?? (next?.matches(COMBOBOX) ? next : (next?.querySelector(COMBOBOX) ?? undefined));
}

function selectBehind(widget: Element): Element | undefined {
  const near = lineOf(widget)
    .slice(0, 4)
    .map((part) => part.previousElementSibling);
  return (
    [widget.querySelector("select"), ...near].find(
      (part) => part?.localName === "select" && widgetFor(part) === widget,
    ) ?? undefined
  );
}

export function inspectWidget(key: string): Widget {
  const own = fieldIn(held(key));
  const drawn = own.localName === "select" ? widgetFor(own) : kindOf(own) === "other" ? comboboxAround(own) : own;
  const field = drawn ?? own;
  const native = kindOf(field) === "combobox" ? (selectBehind(field) as HTMLSelectElement | undefined) : undefined;
  const input = field as HTMLInputElement;
  const isNative = field.localName === "input";
  return {
    kind: kindOf(field),
    key: hold(field),
    openerKey: native || held(key).localName === "label" ? hold(field) : key,
    checked: isNative ? input.checked : field.matches("[aria-checked=true],[aria-pressed=true]"),
    multiple: (native ?? input).multiple === true || field.matches("[aria-multiselectable=true]"),
    disabled: field.matches(":disabled,[aria-disabled=true]"),
    takesText: [field, own].some((part) => part.matches("input:read-write,textarea:read-write")) && !native,
    isRange: isNative && input.type === "range",
    nativeKey: native && hold(native),
  };
}

/** A control, or an input that something else may stand in for. */
export const isField = (key: string): boolean => kindOf(held(key)) !== "other" || reader.describe(held(key)).control;

/** What a person clicks to tick it. A wrapper may be far wider than the box and label in it. */
export function tickerOf(key: string): string {
  const field = fieldIn(held(key));
  const face = reader.standInFor(field) ?? field;
  const isInside = face !== held(key) && lineOf(face).includes(held(key)) && held(key).localName !== "label";
  return isInside && reader.describe(face).visible ? hold(face) : key;
}

/** Of a box that was clicked at this point, or of the one that the page has drawn in its place. */
export function isCheckedNow(key: string, { x, y }: Point): boolean | undefined {
  const hit = heldOrGone(key) ? undefined : reader.elementAt(x, y);
  const box = hit ? reader.controlOf(hit) : heldOrGone(key);
  const widget = box && inspectWidget(hold(box));
  return widget?.kind === "checkbox" || widget?.kind === "radio" ? widget.checked : undefined;
}

/** The radio button with this name, if the element is a group of them or its legend. */
export function radioIn(key: string, wanted: string): { key: string; id: string; text: string } | undefined {
  const element = held(key);
  const group = element.closest("legend")?.parentElement ?? element;
  const choices = reader.bySelector("input[type=radio],[role=radio]", group).map((radio) => {
    const { id, text } = reader.describe(reader.standInFor(radio) ?? radio);
    return { radio, id, text, value: radio.getAttribute("value") ?? undefined };
  });
  if (choices.length === 0) return undefined;
  const { radio, id, text } = matchChoice(choices, wanted);
  return { key: hold(radio), id, text };
}
