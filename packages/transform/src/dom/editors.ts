import { attribute, hasAttribute, keyword, tagOf } from "./nodes.ts";

export function isEditor(element: Element): boolean {
  if (hasAttribute(element, "contenteditable"))
    return /^(|true|plaintext-only)$/.test(keyword(element, "contenteditable"));
  return tagOf(element) === "body" && element.ownerDocument.designMode === "on";
}

/** These editors and terminals draw their text themselves, and take the keys in a hidden field. */
export function isCodeEditor(element: Element): boolean {
  return /(^|\s)(CodeMirror|monaco-editor|ace_editor|xterm)(\s|$)/.test(attribute(element, "class") ?? "");
}
