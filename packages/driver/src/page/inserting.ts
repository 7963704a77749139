import { holdsParagraphs } from "./code-editors.ts";
import { deepActiveElement } from "./dom.ts";
import { foldsWhiteSpace } from "./rich-text.ts";
import { tick } from "./tick.ts";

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

/** Inserts at the caret, for Firefox. There a line feed stays bare, and an editor of paragraphs would drop it. */
export async function insertText(text: string): Promise<void> {
  const field = deepActiveElement();
  const edit = (command: string, value?: string): boolean =>
    Document.prototype.execCommand.call(field.ownerDocument, command, false, value);
  const [first, ...others] = holdsParagraphs(field) ? text.split("\n") : [text];
  if (first) edit("insertText", first);
  for (const line of others) {
    // The editor's mutation observer runs first.
    await Promise.resolve();
    edit("insertParagraph");
    await tick();
    enterParagraph(field);
    if (line) edit("insertText", line);
  }
}
