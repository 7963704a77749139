import { reader } from "../../../core/page/reader.ts";

const EDITORS = "textarea,[contenteditable],[role=textbox],.monaco-editor,.ace_editor,.CodeMirror";
/** The next one may be as large as a box for a comment is beside a document. */
const RIVAL_SHARE = 0.5;

/** The id of the editor that is plainly the page's main one. */
export function largestEditor(): string | undefined {
  const [first, second] = reader
    .bySelector(EDITORS)
    .map((element) => reader.describe(element))
    .filter(({ control, visible, disabled }) => control && visible && !disabled)
    .map(({ id, width, height }) => ({ id, area: width * height }))
    .sort((a, b) => b.area - a.area);
  return first && (second?.area ?? 0) < first.area * RIVAL_SHARE ? first.id : undefined;
}
