// CodeMirror 5, Monaco and Ace take keys in a hidden element, and draw their lines elsewhere.
import { deepActiveElement, is } from "./dom.ts";

const EDITOR = ".CodeMirror,.monaco-editor,.ace_editor";
const LINES = ".CodeMirror-code,.view-lines,.ace_text-layer";
/** An editor may hold other fields too, as for a search. */
const KEY_TAKER = ".CodeMirror>div>textarea,textarea.inputarea,.native-edit-context,textarea.ace_text-input";

/** The editor whose keys this element takes. */
export function editorAround(field: Element): Element | undefined {
  return (Element.prototype.matches.call(field, KEY_TAKER) && field.closest(EDITOR)) || undefined;
}

/** Where its text shows. Only lines near the view are there. */
export function linesBehind(field: Element): Element | undefined {
  return editorAround(field)?.querySelector(LINES) ?? undefined;
}

/** What takes the keys of the editor that an element is part of, or wraps. */
export function keyTakerOf(element: Element): Element | undefined {
  if (is(element, "input") || is(element, "textarea") || /^(body|html)$/.test(element.localName)) return undefined;
  const inside = Element.prototype.querySelectorAll.call(element, EDITOR);
  const editor = Element.prototype.closest.call(element, EDITOR) ?? (inside.length === 1 ? inside[0] : undefined);
  return editor?.querySelector(KEY_TAKER) ?? undefined;
}

/** It keeps its own text and caret, and draws only some of its lines. */
export function isCodeEditor(field: Element): boolean {
  return linesBehind(field) !== undefined || Element.prototype.matches.call(field, ".cm-content");
}

/** A rich editor other than CodeMirror 6, which has only lines, and keeps its own caret. */
export function holdsParagraphs(field: Element): boolean {
  return (field as HTMLElement).isContentEditable === true && !field.matches(".cm-content");
}

/** What the focused editor shows, its caret and selection included, to tell when that changes. */
export function drawnState(): string {
  const field = deepActiveElement();
  const editor = editorAround(field) ?? field;
  const marks = editor.querySelectorAll(".selected-text,.CodeMirror-selected,.ace_selection").length;
  return [marks, String(field.ownerDocument.getSelection()).length, editor.textContent].join();
}
