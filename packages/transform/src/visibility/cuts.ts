// The mark that stands where a box or a cover cuts a line short.
import type { Rect } from "../layout/index.ts";
import { heightOf } from "../layout/rect.ts";
import { blockOf, type Run } from "../scene/part.ts";

export const onOneLine = (a: Rect | undefined, b: Rect | undefined): boolean =>
  !!a && !!b && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(heightOf(a), heightOf(b)) / 2;

/** `lost` has the lines of each run that is wholly clipped or covered. Its neighbours on those lines get the mark. */
export function markCuts(runs: Run[], lost: Map<Run, Rect[]>): void {
  for (const [index, run] of lost.size > 0 ? runs.entries() : []) {
    const lines = lost.get(run);
    if (!lines) continue;
    const adjoins = (other: Run | undefined, own: Rect | undefined, line: Rect | undefined): other is Run =>
      !!other?.inked && !other.marker && onOneLine(own, line) && lineBoxOf(other) === lineBoxOf(run);
    const [before, after] = [runs[index - 1], runs[index + 1]];
    if (adjoins(before, lines[0], before?.rects.at(-1))) before.text = before.text.replace(/…?(\s*)$/, "…$1");
    if (adjoins(after, lines.at(-1), after?.rects[0])) after.text = after.text.replace(/^(\s*)…?/, "$1…");
  }
}

/** Highlighters make inline blocks of their tokens. */
function lineBoxOf({ parent }: Run): unknown {
  let block = blockOf(parent);
  if (block.tag === "span" && block.display === "inline-block" && block.parent) block = blockOf(block.parent);
  return block;
}
