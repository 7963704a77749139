// Editors that draw only the lines near the view. Their gutter and their height tell which those are, and of how many.
import { get, queryAll } from "../dom/nodes.ts";
import { heightOf } from "../layout/rect.ts";
import { type Part, toTop } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";

const LINE = /(^|\s)(view-line|ace_line|CodeMirror-line|cm-line)(\s|$)/;
/** The box that is as high as the whole text. */
const SIZER = ".view-lines,.ace_scrollbar-v .ace_scrollbar-inner,.CodeMirror-sizer";

const hasClass = (part: Part | undefined, name: string): boolean =>
  ` ${part?.attribute("class")} `.includes(` ${name} `);

export function isLineOfEditor(part: Part): boolean {
  if (hasClass(part.parent, "xterm-rows")) return true;
  // Monaco repeats the lines that open the present scope above the view.
  return LINE.test(part.attribute("class") ?? "") && !hasClass(part, "sticky-line-content");
}

export function virtualLines(
  scene: Scene,
  editor: Part,
  lines: Part[],
  gutter: { number: number; y: number }[],
  textOf: (line: Part) => string,
): Part["code"] {
  const numberOf = ({ rect }: Part): number | undefined =>
    gutter.find(({ y }) => y >= rect.top && y < rect.bottom)?.number;
  const texts: string[] = [];
  const numbered = lines.filter((line) => numberOf(line) !== undefined).length > lines.length / 4;
  for (const line of lines) {
    // CodeMirror keeps the line of the caret, however far away it is.
    if (texts.length > 0 && get(line.element, "previousElementSibling")?.className === "cm-gap") texts.push("…");
    // A line that has no number goes on from the one above.
    const wraps = numbered && texts.length > 0 && numberOf(line) === undefined && line.worded && line !== lines.at(-1);
    texts.push(wraps ? texts.pop() + textOf(line).trimStart() : textOf(line));
  }
  const [first] = lines;
  if (hasClass(first?.parent, "xterm-rows"))
    return {
      text: texts
        .map((text) => text.trimEnd())
        .join("\n")
        .trimEnd(),
      attributes: {},
    };
  const text = texts.join("\n");
  const extent = first && extentOf(scene, editor, lines);
  if (!first || !extent) return { text, attributes: {} };
  const lead = lines.findIndex((line) => numberOf(line) !== undefined);
  const from = lead < 0 ? extent.first : (numberOf(lines[lead] as Part) ?? 0) - Math.min(lead, 1);
  const to = Math.max(from + texts.length - 1, numberOf(lines.at(-1) as Part) ?? 0);
  // Wrapped and folded lines take another share of the height.
  const isEven = extent.isEven && from === extent.first && to === from + lines.length - 1;
  const count = extent.endsInView ? to : isEven ? extent.count : undefined;
  if (from === 1 && (count ?? Number.POSITIVE_INFINITY) <= to) return { text, attributes: {} };
  return { text, attributes: { lines: `${from}-${to}`, ...(count && count >= to && { line_count: count }) } };
}

interface Extent {
  first: number;
  count: number;
  isEven: boolean;
  endsInView: boolean;
}

function extentOf({ geometry, layout }: Scene, editor: Part, lines: Part[]): Extent | undefined {
  const [first, last] = [lines[0] as Part, lines.at(-1) as Part];
  const height = Math.min(...lines.map((line) => heightOf(line.rect)));
  if (!geometry || !(height > 0)) return undefined;
  const sizer = queryAll(editor.element, SIZER)[0] ?? editor.element;
  const padding = (side: string): number => Number.parseFloat(layout.style(sizer, `padding-${side}`)) || 0;
  const box = toTop(editor.frame, geometry.rect(sizer));
  const isAce = hasClass(first, "ace_line");
  const above = isAce ? offsetOfAceLine(first) : first.rect.top - box.top - padding("top");
  let whole = heightOf(box) - padding("top") - padding("bottom");
  if (isAce) whole = Number.parseFloat((sizer as HTMLElement).style?.height ?? "") || whole;
  if (hasClass(first, "view-line")) whole = withoutOverscroll(whole, heightOf(editor.rect), height);
  const isEven = lines.every((line) => heightOf(line.rect) < height * 1.5) && !hasClass(editor, "cm-lineWrapping");
  const roomBelow = Math.min(editor.rect.bottom, last.clip.bottom) - last.rect.bottom;
  const count = Math.floor(whole / height + (hasClass(first, "CodeMirror-line") ? 0.1 : 0.3));
  return {
    first: Math.round(above / height) + 1,
    count,
    isEven,
    endsInView: hasClass(last, "cm-line")
      ? !get(last.element, "nextElementSibling")
      : roomBelow >= height && editor.rect.bottom <= last.clip.bottom + height,
  };
}

function offsetOfAceLine(line: Part): number {
  const placed = line.outOfFlow ? line : line.parent;
  return Number.parseFloat(placed?.style("top") ?? "") || 0;
}

/** Monaco lets the last line scroll to the top, unless it is told not to. Only one of the two gives whole lines. */
function withoutOverscroll(whole: number, view: number, line: number): number {
  const fits = (height: number): boolean => Math.abs(height / line - Math.round(height / line)) < 0.02;
  const bare = whole - Math.max(0, view - line);
  return fits(bare) ? bare : fits(whole) ? whole : fits(whole - 12) ? whole - 12 : Number.NaN;
}
