import type { Attributes } from "../../tree.ts";
import { scrollRanges } from "./element.ts";
import { escapeText, escapeWord, flag, titleLine } from "./escape.ts";

const NOT_FLAGS = new Set(
  "title url width height scroll_x scroll_y content_width content_height pointer_x pointer_y".split(" "),
);
const FOCUS = new Set(["focus_id", "caret_position", "selection_start", "selection_end"]);

/** The flags of the focused element. A caret at the end of the text goes without saying. */
export function focusFlags(root: Attributes, textLength: number): string[] {
  const { caret_position: caret, selection_start: start, selection_end: end } = root;
  if (start !== undefined) return ["focused", `selection=${start}-${end}`];
  return caret === undefined || caret === textLength ? ["focused"] : ["focused", flag("caret", caret)];
}

/** `Title (address) 0-800 of 2400 flags`. It is never empty, so that no text of the page's can be the first line. */
export function headLine(root: Attributes, focusShown: boolean): string {
  const title = titleLine(escapeText(String(root.title ?? "")));
  const flags = Object.entries(root)
    .filter(([name, value]) => value !== undefined && !NOT_FLAGS.has(name) && !(focusShown && FOCUS.has(name)))
    .map(([name, value]) => flag(name, value));
  const address = `(${escapeWord(String(root.url ?? ""))})`;
  return [title, address, ...scrollRanges(root, root), ...flags].join(" ").trimStart();
}
