import { UNKNOWN } from "./characters.ts";

export interface Font {
  name?: string;
  bold?: boolean;
  black?: boolean;
  vertical?: boolean;
  isType3Font?: boolean;
  fontMatrix?: ArrayLike<number>;
  bbox?: ArrayLike<number>;
}

export interface Glyph {
  unicode: string;
  width: number;
  isSpace: boolean;
  vmetric?: number[];
}

/** In place of the text of a font that cannot be loaded, which has no glyphs. */
export const UNREADABLE: Glyph[] = Array(3).fill({ unicode: UNKNOWN, width: 500, isSpace: false });
const MONOSPACED = /mono(?!type)|courier|consol|typewriter|menlo|CMS?L?TT|SFTT|txtt/i;
const BOLD = /bold|black|heavy|demi|-medi$|CMBX|SFBX/i;

export function looksOf({ name = "", bold, black }: Font): { isBold: boolean; isMonospaced: boolean } {
  return { isBold: Boolean(bold || black) || BOLD.test(name), isMonospaced: MONOSPACED.test(name) };
}

/** A font's name does not always tell that its narrow letters are as wide as the others. */
export function hasEvenWidths(widths: ReadonlyMap<string, number>): boolean {
  const letters = [...widths.keys()].join("");
  return /[a-z]/.test(letters) && /[ilt.,]/.test(letters) && widths.size > 4 && new Set(widths.values()).size === 1;
}

/** TeX's bitmap fonts are scaled in pixels, so their size must be told from their glyphs' bounds. */
export function emOf({ isType3Font, bbox, fontMatrix }: Font, fontSize: number): number {
  if (!isType3Font || !bbox || Math.abs(fontSize) > 1) return 1;
  return Math.abs(((bbox[3] ?? 0) - (bbox[1] ?? 0)) * (fontMatrix?.[3] ?? 0.001)) || 1;
}
