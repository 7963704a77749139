// The parts of an outline that a site has on every page.
import { wordsOf } from "./units.ts";

const BAR = /^ *\[(banner|navigation|contentinfo)[ \]]/;
const TOOLS = /^ *\[(search|toolbar|menubar|tablist)[ \]]/;
/** The last step may have opened a menu in it. */
const IN_USE = /\[\S+ (?:[^"\]]* )?(focused|expanded)[ \]]/;
const LEAST_SUMMED = 80;

const indentOf = (line: string): number => line.search(/\S|$/);

/** The first line of each outermost landmark of this kind, and the line after its last. */
function rangesOf(lines: string[], opens: (line: string) => boolean): [number, number][] {
  const ranges: [number, number][] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!opens(lines[at] ?? "")) continue;
    const start = at;
    while (at + 1 < lines.length && indentOf(lines[at + 1] ?? "") > indentOf(lines[start] ?? "")) at++;
    ranges.push([start, at + 1]);
  }
  return ranges;
}

/** The numbers of the lines that lie in no bar, toolbar or search box. */
export function outsideBars(lines: string[]): number[] {
  const ranges = rangesOf(lines, (line) => BAR.test(line) || TOOLS.test(line));
  return [...lines.keys()].filter((index) => !ranges.some(([start, end]) => index >= start && index < end));
}

/** With each bar as one line. */
export function withoutBars(lines: string[]): string[] {
  const kept = [...lines];
  for (const [start, end] of rangesOf(lines, (line) => BAR.test(line)).toReversed()) {
    const text = lines.slice(start + 1, end).join("\n");
    if (text.length < LEAST_SUMMED || IN_USE.test(text)) continue;
    const [first, last] = [wordsOf({ text }, "first", 20), wordsOf({ text }, "last", 20)];
    kept.splice(start, end - start, `${BAR.exec(lines[start] ?? "")?.[0].slice(0, -1)} "${first}"…"${last}"]`);
  }
  return kept;
}
