// With the `u` flag, the surrogate range matches only halves that have no partner.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what XML 1.0 forbids
const ILLEGAL = /[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]/gu;

/** Replaces what XML 1.0 or UTF-8 cannot carry. Every format does, so that all hold the same text. */
export function legal(text: string): string {
  return text.replace(ILLEGAL, "\ufffd");
}

/** The first `length` code units at most, never half a character, and a mark where any are missing. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

const DEEPEST_INDENT = 40;

/** Indents stop growing at a depth that no real page has, so that output stays in proportion to the tree. */
export function indent(unit: string, depth: number): string {
  return unit.repeat(Math.min(depth, DEEPEST_INDENT));
}
