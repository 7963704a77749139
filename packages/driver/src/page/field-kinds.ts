// What takes text, and how its content is read.
import { keyTakerOf, linesBehind } from "./code-editors.ts";
import { deepQuery, is } from "./dom.ts";
import { PICKER_FORMATS } from "./pickers.ts";
import { richText } from "./rich-text.ts";

/**
 * A picker is a date, time, colour or range field, into which no browser lets one type a value. What takes only `keys`,
 * as a terminal or a grid's cell does, has no content to select or to read back.
 */
export type FieldKind = "line" | "lines" | "rich" | "picker" | "keys";

interface EditContext {
  text: string;
  updateSelection(start: number, end: number): void;
}

const NO_TEXT = /^(button|submit|reset|image|checkbox|radio|file|hidden)$/;
const CELL = "td,[role=gridcell],[role=cell]";
const LISTENS_TO_KEYS = `:is(${CELL},canvas,[role=grid],[role=treegrid],[role=application],[role=textbox])[tabindex]`;

export function editContextOf(element: Element): EditContext | undefined {
  return is(element, "form") ? undefined : ((element as { editContext?: EditContext }).editContext ?? undefined);
}

/** A terminal or a spreadsheet catches keys in a text area that no one sees. */
function isKeyCatcher(area: HTMLTextAreaElement): boolean {
  const { width, height, right } = area.getBoundingClientRect();
  return area.checkVisibility() && (getComputedStyle(area).opacity === "0" || width < 2 || height < 2 || right < -1000);
}

export function kindOf(element: Element): FieldKind | undefined {
  if (linesBehind(element)) return "rich";
  if (is(element, "textarea")) return isKeyCatcher(element) ? "keys" : "lines";
  if (is(element, "input"))
    return NO_TEXT.test(element.type) ? undefined : element.type in PICKER_FORMATS ? "picker" : "line";
  if (editContextOf(element)) return "lines";
  return (element as HTMLElement).isContentEditable === true ? "rich" : undefined;
}

export function contentOf(field: Element): string {
  const lines = linesBehind(field);
  if (lines) return richText(lines);
  return is(field, "input") || is(field, "textarea") ? field.value : (editContextOf(field)?.text ?? richText(field));
}

/** The field that an element is, labels, or wraps alone. */
export function fieldBehind(element: Element): Element | undefined {
  let own = is(element, "label")
    ? (element.control ?? element)
    : is(element, "iframe")
      ? (element.contentDocument?.body ?? element)
      : element;
  while (kindOf(own) === "rich" && own.localName !== "body" && own.parentElement?.isContentEditable)
    own = own.parentElement;
  if (kindOf(own)) return own;
  if (own.localName === "body" || own.localName === "html") return undefined;
  const inside = deepQuery(own, "input,textarea,[contenteditable]").filter(
    (inner) => kindOf(inner) && inner.checkVisibility(),
  );
  const keyTaker = keyTakerOf(own);
  if (keyTaker && (!own.contains(keyTaker) || inside.every((inner) => keyTakerOf(inner.parentElement ?? own))))
    return keyTaker;
  return inside.length === 1 ? inside[0] : undefined;
}

/** The cell, grid or canvas that an element is, or whose text it is, if that can have the focus and so take keys. */
export function keyListenerAt(element: Element): Element | undefined {
  const own = Element.prototype.closest.call(element, `${CELL},a,button,select,input,[role=button]`);
  return [element, own].find((part) => part && Element.prototype.matches.call(part, LISTENS_TO_KEYS)) ?? undefined;
}
