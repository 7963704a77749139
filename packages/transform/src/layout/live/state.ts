// Values, focus and selection.
import { isEditor } from "../../dom/editors.ts";
import { get, tagOf } from "../../dom/nodes.ts";
import type { ControlState, FocusState } from "../layout.ts";

export function controlState(element: Element): ControlState {
  const field = element as HTMLInputElement;
  const state: ControlState = {};
  if (tagOf(element) === "select") {
    state.chosen = [...(element as HTMLSelectElement).selectedOptions].map((option) => option.index);
  } else if (field.type === "checkbox" || field.type === "radio") {
    state.checked = field.indeterminate && field.type === "checkbox" ? "mixed" : field.checked;
  } else if (field.type === "file") {
    state.value = [...(field.files ?? [])].map((file) => file.name).join(", ");
  } else {
    state.value = isMasked(field) ? "•".repeat([...field.value].length) : field.value;
  }
  if (field.validationMessage && field.matches(":is(:user-invalid)")) state.invalid = field.validationMessage;
  return state;
}

function isMasked(field: HTMLInputElement): boolean {
  if (field.type === "password") return true;
  return (
    field.value !== "" && /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"))
  );
}

export function frameDocument(frame: Element): Document | undefined {
  try {
    return (frame as HTMLIFrameElement).contentDocument ?? undefined;
  } catch {
    return undefined;
  }
}

export function focusState(top: Document): FocusState {
  let document = top;
  let element = get(document, "activeElement");
  while (element) {
    const framed: Document | undefined = /^i?frame$/.test(tagOf(element)) ? frameDocument(element) : undefined;
    const inner: Element | null | undefined = framed
      ? get(framed, "activeElement")
      : get(element, "shadowRoot")?.activeElement;
    if (!inner) break;
    document = framed ?? document;
    element = inner;
  }
  if (element && (tagOf(element) === "input" || tagOf(element) === "textarea")) {
    const { selectionStart: start, selectionEnd: end } = element as HTMLInputElement;
    return start === null || end === null ? { element } : { element, start, end };
  }
  const selection = get(document, "getSelection").call(document);
  if (element && isEditor(element)) return { element, ...offsetsIn(element, selection) };
  const selectedText = selection?.type === "Range" ? selection.toString() : "";
  const focused = element && !/^(body|html|frameset)$/.test(tagOf(element));
  return { ...(focused && element && { element }), ...(selectedText && { selectedText }) };
}

function offsetsIn(editor: Element, selection: Selection | null): FocusState {
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || !editor.contains(range.commonAncestorContainer)) return {};
  const before = range.cloneRange();
  before.selectNodeContents(editor);
  before.setEnd(range.startContainer, range.startOffset);
  const start = before.toString().length;
  return { start, end: start + range.toString().length };
}
