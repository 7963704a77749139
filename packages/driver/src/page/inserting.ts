import { offerPaste } from "./clipboard.ts";
import { holdsParagraphs } from "./code-editors.ts";
import { deepActiveElement, is, isFrame } from "./dom.ts";
import { refuse } from "./expose.ts";
import { kindOf } from "./field-kinds.ts";
import { heldOrGone } from "./handles.ts";
import { foldsWhiteSpace } from "./rich-text.ts";
import { tick } from "./tick.ts";

const edit = (field: Element, command: string, value?: string): boolean =>
  Document.prototype.execCommand.call(field.ownerDocument, command, false, value);

/** An editor that redraws a new paragraph may leave the caret ahead of it, where text would make yet another. */
function enterParagraph(editor: Element): void {
  const selection = editor.ownerDocument.getSelection();
  const paragraph = selection?.anchorNode === editor ? editor.childNodes[selection.anchorOffset] : undefined;
  if (paragraph?.firstChild) selection?.collapse(paragraph, 0);
}

export function foldsSpaces(): boolean {
  const editor = deepActiveElement();
  return holdsParagraphs(editor) && foldsWhiteSpace(editor);
}

/**
 * Inserts at the caret, for Firefox. There a line feed stays bare, and an editor of paragraphs would drop it.
 * Resolves to the lines for which `limitMs` left no time.
 */
export async function insertText(text: string, limitMs: number = Number.POSITIVE_INFINITY): Promise<string> {
  const stopAt = performance.now() + limitMs;
  const field = deepActiveElement();
  const [first, ...others] = holdsParagraphs(field) ? text.split("\n") : [text];
  if (first) edit(field, "insertText", first);
  for (const [index, line] of others.entries()) {
    if (index > 0 && performance.now() > stopAt) return ["", ...others.slice(index)].join("\n");
    // The editor's mutation observer runs first.
    await Promise.resolve();
    edit(field, "insertParagraph");
    await tick();
    enterParagraph(field);
    if (line) edit(field, "insertText", line);
  }
  return "";
}

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function paragraphs(text: string, tag: string): string {
  const paragraph = (line: string): string =>
    /^ | $| {2}|\t/.test(line)
      ? `<${tag}><span style="white-space:pre-wrap">${escaped(line)}</span></${tag}>`
      : `<${tag}>${escaped(line) || "<br>"}</${tag}>`;
  return text.split("\n").map(paragraph).join("");
}

/** Inserts many lines in one edit. As typed text, each would lay out all those before it again. False if it cannot. */
export function insertLines(text: string, isChromium: boolean): boolean {
  const field = deepActiveElement();
  if (is(field, "textarea")) return isChromium && edit(field, "insertHTML", escaped(text));
  if (!holdsParagraphs(field)) return false;
  if (offerPaste({ "text/plain": text, "text/html": paragraphs(text, "p") })) return true;
  return edit(field, "insertHTML", paragraphs(text, "div"));
}

/**
 * Types into a field by editing its document. Real keys go wherever the focus is as they arrive, and a frame of another
 * site can take it at any moment. A box for one character of a code may pass the focus on to the next.
 */
export async function insertConfined(key: string, pieces: string[]): Promise<void> {
  let field = heldOrGone(key) as HTMLElement | undefined;
  for (const piece of pieces) {
    const active = deepActiveElement();
    if (!isFrame(active) && kindOf(active) && (!field || active.ownerDocument === field.ownerDocument))
      field = active as HTMLElement;
    if (deepActiveElement() !== field) field?.focus();
    if (!field || deepActiveElement() !== field)
      refuse("not_actionable", "The page moved the focus away from the field.", "Take a snapshot to see where to.");
    const init = { key: piece, bubbles: true, cancelable: true, composed: true };
    const isKey = [...piece].length === 1;
    const isWanted = !isKey || field.dispatchEvent(new KeyboardEvent("keydown", init));
    // A listener may have moved the focus, though never to where this document's edit would leave it.
    if (isWanted) edit(field, "insertText", piece);
    if (isKey) field.dispatchEvent(new KeyboardEvent("keyup", init));
    await tick();
  }
}
