import { isCodeEditor, linesBehind } from "./code-editors.ts";
import { deepActiveElement, is, isFrame } from "./dom.ts";
import { refuse } from "./expose.ts";
import { contentOf, editContextOf, type FieldKind, fieldBehind, keyListenerAt, kindOf } from "./field-kinds.ts";
import { held, heldOrGone, hold } from "./handles.ts";
import { watchPresses } from "./hearing.ts";
import { hasUndrawnLines } from "./rich-text.ts";
import { tick } from "./tick.ts";
import { noteTyped } from "./typed.ts";

export interface Field {
  key: string;
  kind: FieldKind;
  /** Of a code editor, only the lines that it draws. */
  value: string;
  selected: string;
  password: boolean;
  /** A code editor, such as Monaco. */
  code?: boolean;
  /** The host of the document that holds it. */
  host: string;
}

export interface FieldReading {
  value: string;
  /** The values of all the boxes that the text went into, if it moved on to others. */
  passedOn?: string;
  /** The value without the completion that the field has added and selected. */
  typedPart?: string;
  /** The editor draws only the lines near its view, so `value` may lack others. */
  partial?: boolean;
}

const LOOK_AGAIN = "Take a snapshot, and target a field that takes text.";
/** How far above a field its tags may lie. */
const TAG_LEVELS = 3;
const SHOWN_FIELD = "input:not([type=hidden]),textarea";

/** The fields that heard input since typing began. */
let typedInto = new Set<Element>();

function whyNot(target: Element): never {
  const element = (is(target, "label") && target.control) || target;
  const name = element.localName;
  if (name === "body" || name === "html")
    refuse("not_actionable", "No field has the focus.", "Give it the focus first.", { reason: "no_focus" });
  const type = is(element, "input") ? element.type : "";
  return refuse("not_actionable", `A ${type ? `${type} input` : name} takes no text.`, LOOK_AGAIN, {
    reason: "takes_no_text",
  });
}

export function inspectField(key: string): Field {
  const element = held(key);
  const field = fieldBehind(element) ?? keyListenerAt(element) ?? whyNot(element);
  if (field.matches(":disabled,[aria-disabled=true]"))
    refuse("not_actionable", "The field is disabled.", LOOK_AGAIN, { reason: "disabled" });
  const { readOnly, selectionStart, selectionEnd, type } = field as HTMLInputElement;
  if (readOnly || field.matches("[aria-readonly=true]")) {
    const hint = "Click it: it may open a picker, or let one type then.";
    refuse("not_actionable", "The field is read-only.", hint, { reason: "read_only" });
  }
  const [kind = "keys", value] = [kindOf(field), contentOf(field)];
  const owner = field.ownerDocument;
  const selected = kind === "rich" ? String(owner.getSelection()) : value.slice(selectionStart ?? 0, selectionEnd ?? 0);
  // A blank or srcdoc frame has its parent's origin.
  const origin = owner.defaultView?.origin ?? "";
  const host = URL.canParse(origin) ? new URL(origin).hostname : "";
  return { key: hold(field), kind, value, selected, password: type === "password", code: isCodeEditor(field), host };
}

export function focus(key: string): void {
  const element = held(key) as HTMLElement;
  const isInside = (): boolean => {
    const active = deepActiveElement();
    return active === element || element.contains(active) || element.shadowRoot?.activeElement != null;
  };
  if (deepActiveElement() !== element) {
    if (element.ownerDocument !== document || !document.hasFocus()) element.ownerDocument.defaultView?.focus();
    element.focus();
    if (!isInside()) (fieldBehind(element) as HTMLElement | undefined)?.focus();
  }
  // A page may swap a field for another as it gets the focus.
  const wasSwapped = !element.checkVisibility() && kindOf(deepActiveElement()) !== undefined;
  if (!isInside() && !wasSwapped) refuse("not_actionable", "The target does not take the focus.", "Click it first.");
}

function noteInput(event: Event): void {
  typedInto.add(event.composedPath()[0] as Element);
}

/** Focuses the field and selects what the text replaces. False if only keys can make that selection. */
export async function beginTyping(key: string, place: "replace" | "end" | "caret"): Promise<boolean> {
  const view = held(key).ownerDocument.defaultView;
  watchPresses();
  typedInto = new Set();
  view?.addEventListener("input", noteInput, true);
  if (place === "caret") return true;
  focus(key);
  // Masks move the caret just after the focus comes.
  await tick();
  const own = heldOrGone(key);
  // A frame may take the focus at any moment; that is not the page's doing.
  if (own && isFrame(deepActiveElement())) focus(key);
  const field = deepActiveElement();
  if (own && own !== field && own.checkVisibility() && !own.contains(field)) {
    refuse("not_actionable", "The page moved the focus away from the field.", "Take a snapshot to see where to.");
  }
  if (linesBehind(field)) return false;
  const context = editContextOf(field);
  context?.updateSelection(place === "replace" ? 0 : context.text.length, context.text.length);
  if (!is(field, "input") && !is(field, "textarea")) return context !== undefined;
  if (place === "replace") field.select();
  // In "12/__", only the mask knows where the text ends.
  else if (field.selectionStart === null || /_[^\p{L}\p{N}]{0,3}$/u.test(field.value)) return false;
  else field.setSelectionRange(field.value.length, field.value.length);
  return true;
}

/** Boxes that each pass the text on once they are full, unlike a field that has lost the focus to another. */
function areCodeBoxes(boxes: Element[]): boolean {
  const isFull = (box: Element): boolean => contentOf(box).length === (box as HTMLInputElement).maxLength;
  const lengths = new Set(boxes.map((box) => contentOf(box).length));
  return boxes.length > 1 && (boxes.slice(0, -1).every(isFull) || lengths.size === 1 || boxes.length > 2);
}

/** Undefined if the field has gone, and none has taken its place. */
export async function readField(key: string): Promise<FieldReading | undefined> {
  await tick();
  const [own, active] = [heldOrGone(key), deepActiveElement()];
  const wasSwapped = !own?.checkVisibility() && kindOf(active) !== undefined;
  const field = wasSwapped ? active : (own ?? [...typedInto].at(-1));
  if (!field) return undefined;
  const value = contentOf(field);
  noteTyped(field, value);
  const { selectionStart, selectionEnd } = field as HTMLInputElement;
  const typedPart = selectionStart && selectionEnd === value.length ? value.slice(0, selectionStart) : undefined;
  const boxes = new Set([field, ...typedInto].filter((box) => box.isConnected && kindOf(box)));
  const passedOn = areCodeBoxes([...boxes]) ? [...boxes].map(contentOf).join("") : undefined;
  return { value, typedPart, passedOn, partial: hasUndrawnLines(field) || linesBehind(field) !== undefined };
}

/** How often the text shows in the nearest boxes around a field that hold no other. */
function timesBeside(field: Element, text: string): number {
  let box = field;
  for (let level = 0; level < TAG_LEVELS && box.parentElement?.querySelectorAll(SHOWN_FIELD).length === 1; level++)
    box = box.parentElement;
  const isTag = (part: Element): boolean =>
    part.textContent?.trim() === text && part.checkVisibility() && !part.closest("[role=option],[role=alert]");
  return [...box.querySelectorAll("*")].filter(isTag).length;
}

/** Leaves the field, since only then does a page hear `change`. Undefined if it has gone, or has made a tag of its text. */
export async function commitField(key: string): Promise<string | undefined> {
  const field = heldOrGone(key) as HTMLElement | undefined;
  if (!field) return undefined;
  const typed = contentOf(field).trim();
  const tags = timesBeside(field, typed);
  if (deepActiveElement() === field) field.blur();
  await tick();
  if (!field.isConnected || !field.checkVisibility()) return undefined;
  if (typed !== "" && contentOf(field) === "" && timesBeside(field, typed) > tags) return undefined;
  noteTyped(field);
  return contentOf(field);
}
