// CodeMirror 5, Monaco and Ace take keys in a hidden text area, and draw their lines elsewhere.
import { is } from "./dom.ts";

const EDITOR = ".CodeMirror,.monaco-editor,.ace_editor";
const LINES = ".CodeMirror-code,.view-lines,.ace_text-layer";

/** The editor whose keys this text area takes. */
export function editorAround(field: Element): Element | undefined {
  return (is(field, "textarea") && field.closest(EDITOR)) || undefined;
}

/** Where its text shows. Only lines near the view are there. */
export function linesBehind(field: Element): Element | undefined {
  return editorAround(field)?.querySelector(LINES) ?? undefined;
}

/** The text area of the editor that an element is part of. */
export function keyTakerOf(element: Element): Element | undefined {
  return is(element, "input") || is(element, "textarea")
    ? undefined
    : (Element.prototype.closest.call(element, EDITOR)?.querySelector("textarea") ?? undefined);
}

/** A rich editor other than CodeMirror 6, which has only lines, and keeps its own caret. */
export function holdsParagraphs(field: Element): boolean {
  return (field as HTMLElement).isContentEditable === true && !field.matches(".cm-content");
}
