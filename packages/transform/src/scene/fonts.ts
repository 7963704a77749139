import type { Part } from "./part.ts";

const MONOSPACED = /mono|courier|consol|menlo|monaco|code\b/i;

export function isMonospaced(part: Part): boolean {
  part.monospaced ??= /^(pre|code|kbd|samp|tt)$/.test(part.tag) || MONOSPACED.test(part.style("font-family"));
  return part.monospaced;
}

export function spacingOf(part: Part): string {
  part.spacing ??= part.style("white-space");
  return part.spacing;
}

export const keepsLines = (part: Part | undefined): boolean => !!part && /^(pre|break-spaces)/.test(spacingOf(part));

export const isCode = (part: Part): boolean => keepsLines(part) && isMonospaced(part);
