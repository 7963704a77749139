// What the edges of boxes and the white space between words come to in a line.
import { isCode, isMonospaced, keepsLines, spacingOf } from "../scene/fonts.ts";
import type { Part, Run } from "../scene/part.ts";
import { tagSet } from "../scene/tags.ts";
import { isInlineLevel } from "../scene/text.ts";
import { Flow } from "./flow.ts";
import type { Phrase } from "./phrase.ts";

/** Where content goes: into the lines of a flow, or all into one phrase. */
export type Sink = Flow | Phrase;
export const lineOf = (sink: Sink): Phrase => (sink instanceof Flow ? sink.line : sink);

export interface Setting {
  prose: boolean;
  /** Inside a box that sits in a line, where the edges of blocks are only spaces. */
  inLine: boolean;
}

const KEEPERS = /* @__PURE__ */ tagSet("pre code span");

/** Highlighters often make each line of code a block. */
function isLineOfCode(part: Part): boolean {
  const { parent } = part;
  if (!parent || !keepsLines(parent)) return false;
  const isListing = (): boolean => part.tag === "div" && parent.tag === "div" && part.lines <= 1 && isCode(parent);
  return parent.tag === "pre" || parent.tag === "code" || parent.parent?.tag === "pre" || isListing();
}

export function writeRun(run: Run, sink: Sink): void {
  const { parent, text } = run;
  // Most white space stands between blocks, where it is not worth asking whether it would be kept.
  if (!run.inked && lineOf(sink).isEmpty && !KEEPERS.has(parent.tag) && text.includes("\n")) return;
  if (/[\n\t]|^ | {2}/.test(text) && keepsLines(parent))
    lineOf(sink).addWords(run, /^pre(-line|serve-breaks)/.test(spacingOf(parent)) ? "lines" : "exact");
  else if (text.includes("\u00A0") && isMonospaced(parent)) {
    // Code that a script draws has its indents as spaces that do not fold.
    run.text = text.replace(/[^\S\u00A0]+/g, " ").replaceAll("\u00A0", " ");
    lineOf(sink).addWords(run, "exact");
  } else lineOf(sink).addWords(run, "folded");
}

/** At the start and at the end of a part. */
export function writeEdge(part: Part, sink: Sink, { inLine }: Setting): void {
  if (part.flow === "inline") return;
  if (inLine) lineOf(sink).addSpace(" ", false);
  else if (!(sink instanceof Flow) || isLineOfCode(part)) lineOf(sink).partBlocks(keepsLines(part));
  else if (sink.line.awaitsContent) return;
  else if (part.flow === "apart" || (part.mixed && part.lines > 1)) sink.seal();
  else sink.endLine();
}

export function writeBreak(br: Part, sink: Sink, { inLine }: Setting): void {
  if (keepsLines(br)) lineOf(sink).addSpace("\n", true);
  else if (sink instanceof Flow && !inLine && !/^(p|h\d)$/.test(br.parent?.tag ?? "")) sink.endLine();
  else lineOf(sink).addSpace(" ", false);
}

/** An empty part still parts the words around it. */
export function writeEmpty(part: Part, sink: Sink, setting: Setting, depth = 0): void {
  const { inLine } = setting;
  if (part.outOfFlow || part.pseudo) return;
  if (isInlineLevel(part)) {
    for (const child of part.children) {
      if (!child.part) {
        if (!child.inked) writeRun(child, sink);
      } else if (depth < 3 && child.display === "inline") writeEmpty(child, sink, setting, depth + 1);
    }
  } else if (isLineOfCode(part)) lineOf(sink).addSpace("\n", true);
  else if (sink instanceof Flow && !sink.line.isEmpty && !inLine) {
    if (!/flex|grid/.test(part.boxParent?.display ?? "") && !part.sets("float")) sink.endLine();
  }
}
