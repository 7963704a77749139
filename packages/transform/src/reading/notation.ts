// What a page says by placing or striking words, put into the text.
import type { Rect } from "../layout/index.ts";
import { middleOf } from "../layout/rect.ts";
import { indexByOrder, type Part, type Run } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { plainText, runsIn } from "../scene/text.ts";

const MATH_SIGNS = new Map([
  ["mfrac", "/"],
  ["msup", "^"],
  ["msub", "_"],
]);

/** Sets `edit`, and writes out fractions, powers and roots. */
export function markNotation(scene: Scene): void {
  const formulas: Part[] = [];
  for (const part of scene.parts) {
    if (!part.worded) continue;
    part.edit = editOf(part);
    if (part.tag === "sup") markRaised(scene, part);
    else if (MATH_SIGNS.has(part.tag) || part.tag === "msqrt" || isDrawnFraction(part)) formulas.push(part);
  }
  for (const part of formulas.reverse()) writeFormula(scene, part);
}

function editOf(part: Part): Part["edit"] {
  if (part.tag === "ins") return part.display === "inline" || part.parent?.tag !== "body" ? "ins" : undefined;
  if (part.tag === "del" || part.style("text-decoration-line").includes("line-through")) return "del";
  const outer = part.parent?.edit;
  // A line is not drawn through what floats, or is a box of its own in the line.
  const escapes = outer === "del" && (part.isRoot || part.outOfFlow || part.display.startsWith("inline-"));
  return escapes ? undefined : outer;
}

function neighbourOf(scene: Scene, run: Run, step: 1 | -1): Run | undefined {
  const other = scene.runs[indexByOrder(scene.runs, run.order) + step];
  return other?.inked ? other : undefined;
}

/** Raised digits are no part of the number before them: 10³ is not 103, and 2¹⁄₂ is not 21⁄2. */
function markRaised(scene: Scene, sup: Part): void {
  const runs = runsIn(scene, sup, 20);
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last || first.gap || !/^[-−+]?\d/.test(first.text)) return;
  if (!/\d$/.test(neighbourOf(scene, first, -1)?.text ?? "")) return;
  if (/^[/⁄]/.test(neighbourOf(scene, last, 1)?.text ?? "")) first.gap = true;
  else first.text = `^${first.text}`;
  sup.notated = true;
}

/** As KaTeX and MathJax draw one, with boxes placed over each other. */
const isDrawnFraction = (part: Part): boolean =>
  part.tag === "mjx-frac" || (part.tag === "span" && part.attribute("class") === "mfrac");

const grouped = (text: string): string => (/^[\p{L}\p{N}.,]*$/u.test(text) ? text : `(${text})`);

function writeFormula(scene: Scene, part: Part): void {
  const runs = runsIn(scene, part);
  const [first, ...rest] = runs;
  if (!first) return;
  const terms = isDrawnFraction(part)
    ? termsByHeight(runs)
    : part.children.flatMap((child) => (child.part && child.worded ? plainText(scene, child) : []));
  if (part.tag === "msqrt") first.text = `√${grouped(terms.join(" "))}`;
  else if (terms.length === 2) first.text = terms.map(grouped).join(MATH_SIGNS.get(part.tag) ?? "/");
  else return;
  if (part.tag !== "msup" && part.tag !== "msub") first.gap ||= /\d$/.test(neighbourOf(scene, first, -1)?.text ?? "");
  first.rects = runs.flatMap((run) => run.rects);
  for (const run of rest) run.erase();
  first.parent = part;
  part.children.splice(0, part.children.length, first);
}

function termsByHeight(runs: Run[]): string[] {
  const heights = runs.map((run) => (run.rects[0] ? middleOf(run.rects[0] as Rect).y : 0));
  const bar = (Math.min(...heights) + Math.max(...heights)) / 2;
  const term = (above: boolean): string =>
    runs.flatMap((run, index) => ((heights[index] ?? 0) < bar === above ? run.text.trim() : [])).join("");
  return [term(true), term(false)].filter(Boolean);
}
