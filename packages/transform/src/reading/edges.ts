// What the edges of boxes and the white space between words come to in a line.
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

function spacingOf(part: Part): string {
  part.spacing ??= part.style("white-space");
  return part.spacing;
}

export const keepsLines = (part: Part | undefined): boolean => !!part && /^(pre|break-spaces)/.test(spacingOf(part));

/** Highlighters often make each line of code a block. */
function isLineOfCode({ parent }: Part): boolean {
  return (
    !!parent && (parent.tag === "pre" || parent.tag === "code" || parent.parent?.tag === "pre") && keepsLines(parent)
  );
}

export function writeRun(run: Run, sink: Sink): void {
  // Most white space stands between blocks, where it is not worth asking whether it would be kept.
  if (!run.inked && lineOf(sink).isEmpty && !KEEPERS.has(run.parent.tag)) return;
  const lines = (/[\n\t]| {2}/.test(run.text) || run.text === " ") && keepsLines(run.parent);
  lineOf(sink).addWords(run, lines && !/^pre(-line|serve-breaks)/.test(spacingOf(run.parent)), lines);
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
export function writeEmpty(part: Part, sink: Sink, { inLine }: Setting): void {
  if (part.outOfFlow || part.pseudo) return;
  if (isInlineLevel(part)) {
    for (const child of part.children) if (!child.part && !child.inked) writeRun(child, sink);
  } else if (isLineOfCode(part)) lineOf(sink).addSpace("\n", true);
  else if (sink instanceof Flow && !sink.line.isEmpty && !inLine) {
    if (!/flex|grid/.test(part.boxParent?.display ?? "") && !part.sets("float")) sink.endLine();
  }
}
