// The exact lines of an editor, and which part of its text they are.
import { isCodeEditor, isEditor } from "../dom/editors.ts";
import { get, isElement, isText, queryAll, tagOf } from "../dom/nodes.ts";
import { heightOf, holdsPoint, middleOf } from "../layout/rect.ts";
import { isCode } from "../scene/fonts.ts";
import type { Part } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { isInlineLevel, runsIn } from "../scene/text.ts";
import type { Attributes } from "../tree.ts";
import { removeGutter } from "./gutters.ts";
import { isLineOfEditor, virtualLines } from "./virtual-editors.ts";

const EDITABLE = /^(div|pre|code)$/;

/** Sets `code` on each editor of code, and takes the gutters out of those and of each `pre`. */
export function findCode(scene: Scene): void {
  const terminals = terminalsOf(scene);
  let outer: Part | undefined;
  for (const part of scene.parts) {
    if (part.pseudo || outer?.holds(part)) continue;
    const drawsItself = part.tag === "div" && isCodeEditor(part.element);
    part.keyTaker = terminals.get(part);
    const edits = drawsItself || !!part.keyTaker || (EDITABLE.test(part.tag) && isEditor(part.element) && isCode(part));
    if (!edits && (part.tag !== "pre" || !part.worded)) continue;
    outer = part;
    const gutter = removeGutter(scene, part, drawsItself);
    if (edits) readEditor(scene, part, drawsItself, gutter);
  }
}

/** A box of monospaced text around a text area that cannot be seen, which takes its keys. */
function terminalsOf(scene: Scene): Map<Part, Element> {
  const terminals = new Map<Part, Element>();
  for (const field of scene.unseenInputs) {
    let box = field.tag === "textarea" && field.attribute("tabindex") !== "-1" ? field.parent : undefined;
    for (let level = 0; box && !box.worded && level < 3; level++) box = box.parent;
    if (
      !box?.worded ||
      box.isRoot ||
      box.tag === "body" ||
      box.tag === "form" ||
      queryAll(box.element, "textarea,input,button").length > 1
    )
      continue;
    const known = [box, box.parent].find((at) => at && isCodeEditor(at.element));
    if (
      known ? known.attribute("class")?.includes("xterm") : runsIn(scene, box, 200).every((run) => isCode(run.parent))
    )
      terminals.set(known ?? box, field.element);
  }
  return terminals;
}

export function textOfCode(part: Part, depth = 0): string {
  if (part.tag === "br") return "\n";
  let text = "";
  for (const child of depth < 50 ? part.children : []) {
    if (!child.part) text += child.text;
    else if (isInlineLevel(child) || child.outOfFlow) text += textOfCode(child, depth + 1);
    else {
      const block = textOfCode(child, depth + 1);
      if (block) text += `${text && !text.endsWith("\n") ? "\n" : ""}${block.replace(/\n$/, "")}\n`;
    }
  }
  return text.replaceAll("\u00A0", " ");
}

const isBlock = (child: Part["children"][number]): child is Part =>
  child.part && !child.pseudo && !isInlineLevel(child);

function readEditor(scene: Scene, editor: Part, drawsItself: boolean, gutter: { number: number; y: number }[]): void {
  const drawn = drawsItself || editor.children.some((child) => child.part && isLineOfEditor(child));
  const isOfBlocks =
    !editor.keyTaker &&
    editor.children.some(isBlock) &&
    editor.children.every((child) => isBlock(child) || (!child.part && !child.inked));
  const all = drawn
    ? scene.parts.filter((part) => editor.holds(part) && isLineOfEditor(part))
    : isOfBlocks
      ? editor.children.filter(isBlock)
      : undefined;
  if (drawsItself && all?.length === 0) return;
  const lines = all?.filter((line) => line.worded || isBlankInView(scene, line));
  if (scene.geometry) lines?.sort((a, b) => a.rect.top - b.rect.top);
  editor.code = !lines
    ? readFlat(scene, editor)
    : drawn
      ? virtualLines(scene, editor, lines, gutter, textOfLine)
      : readBlocks(editor, lines);
  for (let at = editor.parent, level = 0; at && level < 2; at = at.parent, level++) at.holdsCode = true;
  for (const part of scene.parts) if (editor.holds(part)) part.holdsCode = true;
  for (const line of all ?? [editor]) line.inValue = true;
}

/** A line whose words are all covered or scrolled aside is not a blank one. */
function textOfLine(line: Part): string {
  if (line.worded) return textOfCode(line).replace(/\n$/, "");
  return line.cutOff ? "…" : textOfCode(line).replace(/\n/g, "");
}

function isBlankInView({ geometry }: Scene, line: Part): boolean {
  if (!geometry) return true;
  return heightOf(line.rect) > 0 && holdsPoint(line.clip, { x: line.clip.left, y: middleOf(line.rect).y });
}

export function partOfText(first: number, last: number, count: number | undefined): Attributes {
  return first === 1 && last === count ? {} : { lines: `${first}-${last}`, ...(count && { line_count: count }) };
}

function readBlocks(editor: Part, lines: Part[]): Part["code"] {
  const blocks = [...get(editor.element, "children")];
  const [first, last] = [lines[0], lines.at(-1)].map((line) => blocks.indexOf(line?.element as Element) + 1);
  const text = lines.map(textOfLine).join("\n");
  return { text, attributes: first && last ? partOfText(first, last, blocks.length) : {} };
}

/** An editor whose lines are parted by line breaks in its text. */
function readFlat(scene: Scene, editor: Part): Part["code"] {
  const [start] = runsIn(scene, editor, 0);
  const whole = textOfCode(editor).replace(/\n$/, "");
  const breaksIn = (text: string): number => text.split("\n").length - 1;
  let [before, source] = [0, ""];
  const pending: Node[] = [editor.element];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (start && node === start.node) before = breaksIn(source) + breaksIn(/^\s*/.exec(start.text)?.[0] ?? "");
    if (isText(node)) source += node.data;
    else if (isElement(node) && tagOf(node) === "br") source += "\n";
    else for (let child = get(node, "lastChild"); child; child = get(child, "previousSibling")) pending.push(child);
  }
  const text = whole.replace(/^\s*\n/, "").trimEnd();
  if (!start || breaksIn(text) >= breaksIn(source.trim())) return { text: whole, attributes: {} };
  return {
    text,
    attributes: partOfText(before + 1, before + 1 + breaksIn(text), breaksIn(source.replace(/\n$/, "")) + 1),
  };
}
