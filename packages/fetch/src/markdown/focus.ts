import type { Block } from "./blocks.ts";

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase()
    .replace(/\s+/g, " ");
}

function matcher(terms: readonly string[]): (text: string) => boolean {
  const patterns = terms.flatMap((term) => {
    const wanted = fold(term).trim();
    const singular = /^\p{L}{3,}[^s]s$/u.test(wanted) ? wanted.replace(/(ies|(?<=ss|x|ch|sh)es|s)$/, "") : wanted;
    // `art` is not about `start`; but scripts without spaces have no start of a word to look for.
    const start = /^[a-z0-9]/.test(wanted) ? "(?<![a-z0-9])" : "";
    return wanted ? [start + singular.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")] : [];
  });
  const pattern = new RegExp(patterns.join("|"));
  return (text) => pattern.test(fold(text));
}

/**
 * The blocks about any of the terms: those that hold one, and those right under a heading or a term that does.
 * Each keeps the heading above it, and a table row its header.
 */
export function focusOn(blocks: readonly Block[], terms: readonly string[]): Block[] {
  const isAbout = matcher(terms);
  const matched = new Set(blocks.filter((block) => isAbout(block.plain)));
  const kept = new Set<Block>();
  let heading: Block | undefined;
  for (const block of blocks) {
    if (block.heading) heading = block;
    const context = [heading, block.header, block].filter((part) => part !== undefined);
    if (context.some((part) => matched.has(part))) for (const part of context) kept.add(part);
  }
  return blocks.filter((block) => kept.has(block));
}
