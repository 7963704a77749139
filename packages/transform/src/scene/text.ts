// The shown words of a scene as plain text.
import type { Rect } from "../layout/index.ts";
import { heightOf, widthOf } from "../layout/rect.ts";
import { foldSpace } from "../words.ts";
import { blockOf, indexByOrder, type Part, type Run } from "./part.ts";
import type { Scene } from "./scene.ts";

/** Room between two texts counts as a space from this share of a line's height. */
const WORD_SPACE = 0.2;

export const isInlineLevel = ({ display, tag }: Part): boolean =>
  display !== "block" &&
  (/^(inline|contents|ruby|math|-webkit-inline)/.test(display) || (display === "block math" && tag !== "math"));

/** Sets `gap` on each run that does not continue the word before it. */
export function markGaps(root: Part): void {
  let last: Run | undefined;
  let parted = true;
  const visit = (part: Part): void => {
    const parts = part.outOfFlow
      ? part.worded
      : !isInlineLevel(part) || (part.leaf && part.tag !== "wbr") || part.tag === "rt";
    parted ||= parts;
    for (const child of part.children) {
      if (child.part) visit(child);
      else if (child.inked) {
        child.gap = parted || !last || /^\s/.test(child.text) || standsApart(last, child);
        parted = /\s/.test(child.text.at(-1) ?? "");
        last = child;
      } else parted ||= child.text !== "";
    }
    parted ||= parts;
  };
  visit(root);
}

function standsApart(before: Run, after: Run): boolean {
  if (before.parent === after.parent) return false;
  if (/^[.,;:!?)\]}’”]/.test(after.text) || /[([{‘“]/.test(before.text.at(-1) ?? "")) return false;
  const [a, b] = [before.rects.at(-1), after.rects[0]];
  const otherBox = blockOf(before.parent) !== blockOf(after.parent);
  if (!before.node || !after.node)
    return otherBox || hasMargin(before.parent, "right") || hasMargin(after.parent, "left");
  if (!a || !b) return otherBox;
  const sameLine = Math.max(a.top, b.top) < Math.min(a.bottom, b.bottom) - 2;
  return sameLine
    ? Math.max(b.left - a.right, a.left - b.right) > WORD_SPACE * lineSize(a)
    : otherBox || after.parent.svg;
}

const lineSize = (line: Rect): number => Math.min(heightOf(line), Math.max(widthOf(line), 20));
const hasMargin = (part: Part, side: string): boolean =>
  ["margin", "padding"].some((edge) => Number.parseFloat(part.style(`${edge}-${side}`)) > 0);

/** The runs in a part, up to about `limit` characters of them. */
export function runsIn(scene: Scene, part: Part, limit = Number.POSITIVE_INFINITY): Run[] {
  if (!part.worded) return [];
  let index = indexByOrder(scene.runs, part.order);
  const runs: Run[] = [];
  let length = 0;
  for (let run = scene.runs[index]; run && part.holds(run) && length <= limit; run = scene.runs[++index]) {
    if (!run.inked) continue;
    runs.push(run);
    length += run.text.trim().length;
  }
  return runs;
}

export function plainText(scene: Scene, part: Part, limit?: number): string {
  return foldSpace(
    runsIn(scene, part, limit)
      .map((run) => (run.gap ? ` ${run.text}` : run.text))
      .join(""),
  );
}
