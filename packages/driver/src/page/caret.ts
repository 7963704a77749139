import { holdsParagraphs, linesBehind } from "./code-editors.ts";
import { deepActiveElement, is } from "./dom.ts";
import { refuse } from "./expose.ts";
import { contentOf, fieldBehind } from "./fields.ts";
import { held } from "./handles.ts";
import { hasUndrawnLines, type Place, placesIn } from "./rich-text.ts";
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

/** False if the field has no selection API, so that keys must do it. */
export function selectText(key: string, start: number, end: number): boolean {
  const target = held(key);
  if (target.localName === "body" && !(target as HTMLElement).isContentEditable) {
    refuse("not_actionable", "No field has the focus.", "Give a target, such as --id.");
  }
  const element = (fieldBehind(target) ?? target) as HTMLElement;
  if (is(element, "input") || is(element, "textarea")) {
    checkRange(end, contentOf(element).length);
    element.focus();
    if (element.selectionStart === null || linesBehind(element)) return false;
    element.setSelectionRange(start, end);
    return true;
  }
  if (hasUndrawnLines(element)) {
    refuse("not_actionable", "The editor draws only a part of its text, so offsets are unknown.", "Click, or use key.");
  }
  const places = placesIn(element);
  checkRange(end, places.length - 1);
  const [from, to] = [places[start], places[end]] as [Place, Place];
  if (element.isContentEditable) element.focus();
  else (element.ownerDocument.activeElement as HTMLElement | null)?.blur();
  element.ownerDocument.getSelection()?.setBaseAndExtent(from.node, from.offset, to.node, to.offset);
  return true;
}
