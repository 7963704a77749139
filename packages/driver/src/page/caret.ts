import { holdsParagraphs, isCodeEditor } from "./code-editors.ts";
import { deepActiveElement, is } from "./dom.ts";
import { refuse } from "./expose.ts";
import { contentOf, editContextOf, fieldBehind } from "./field-kinds.ts";
import { held, hold } from "./handles.ts";
import { type Place, placesIn } from "./rich-text.ts";
import { tick } from "./tick.ts";

function checkRange(end: number, length: number): void {
  if (end > length)
    refuse("not_actionable", `The text has only ${length} characters.`, `Give offsets from 0 to ${length}.`);
}

/** How many characters follow the selection in the focused editor. Undefined for one that keeps its own caret. */
export function charactersAfterCaret(): number | undefined {
  const editor = deepActiveElement();
  const selection = editor.ownerDocument.getSelection();
  if (!holdsParagraphs(editor) || !selection?.rangeCount) return undefined;
  const range = selection.getRangeAt(0).cloneRange();
  if (!editor.contains(range.endContainer)) return undefined;
  range.collapse(false);
  return placesIn(editor)
    .slice(0, -1)
    .filter(({ node, offset }) => range.comparePoint(node, offset) >= 0).length;
}

export async function putCaretBeforeLast(count: number): Promise<void> {
  await tick();
  const editor = deepActiveElement();
  const place = placesIn(editor).at(-1 - count);
  if (place) editor.ownerDocument.getSelection()?.collapse(place.node, place.offset);
  await tick();
}

function textHolder(key: string): HTMLElement {
  const target = held(key);
  if (target.localName === "body" && !(target as HTMLElement).isContentEditable)
    refuse("not_actionable", "No field has the focus.", "Give it the focus first.", { reason: "no_focus" });
  return (fieldBehind(target) ?? target) as HTMLElement;
}

/** The text that offsets count in: a field's, or what any other element shows. Of a code editor, only its key. */
export function textToSelectIn(key: string): { text: string; codeKey?: string } {
  const element = textHolder(key);
  if (is(element, "input") && element.type === "password")
    refuse("not_actionable", "A password's text is not read.", "Type all of it anew.");
  return { text: contentOf(element), codeKey: codeEditorAt(key) };
}

export function codeEditorAt(key: string): string | undefined {
  const element = textHolder(key);
  return isCodeEditor(element) ? hold(element) : undefined;
}

/** False if the field has no selection API, so that keys must do it. */
export function selectText(key: string, start: number, end: number): boolean {
  const element = textHolder(key);
  const context = editContextOf(element);
  if (context) {
    checkRange(end, context.text.length);
    element.focus();
    context.updateSelection(start, end);
    return true;
  }
  if (is(element, "input") || is(element, "textarea")) {
    checkRange(end, contentOf(element).length);
    element.focus();
    if (element.selectionStart === null) return false;
    element.setSelectionRange(start, end);
    return true;
  }
  const places = placesIn(element);
  checkRange(end, places.length - 1);
  const [from, to] = [places[start], places[end]] as [Place, Place];
  if (element.isContentEditable) element.focus();
  else (element.ownerDocument.activeElement as HTMLElement | null)?.blur();
  element.ownerDocument.getSelection()?.setBaseAndExtent(from.node, from.offset, to.node, to.offset);
  return true;
}

/** The selection in the focused editor, counted as `selectText` counts. Undefined if no editor has it. */
export function editorSelection(): { start: number; end: number } | undefined {
  const editor = deepActiveElement();
  const selection = editor.ownerDocument.getSelection();
  const range =
    (editor as HTMLElement).isContentEditable && selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || !editor.contains(range.commonAncestorContainer)) return undefined;
  const places = placesIn(editor).slice(0, -1);
  const offsetOf = (atStart: boolean): number => {
    const edge = range.cloneRange();
    edge.collapse(atStart);
    let [low, high] = [0, places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const { node, offset } = places[middle] as Place;
      if (edge.comparePoint(node, offset) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return { start: offsetOf(true), end: offsetOf(false) };
}
