import { lexer } from "./css-tree.ts";

/** Pages are read as Chromium reads them. */
const OTHER_ENGINE = /^-(moz|ms|o|khtml|apple)-|^-webkit-(touch-callout|overflow-scrolling|hyphens|backdrop-filter)$/;
/** The grammar's matcher gives up, noisily, on long values. */
const MAX_CHECKED_LENGTH = 60;

/** Whether a browser would accept the declaration. */
export function isSupported(property: string, value: string): boolean {
  if (OTHER_ENGINE.test(property) || OTHER_ENGINE.test(value)) return false;
  if (property.startsWith("--")) return true;
  if (lexer.checkPropertyName(property)) return false;
  return value.includes("var(") || value.length > MAX_CHECKED_LENGTH || !lexer.matchProperty(property, value).error;
}

export const isColor = (word: string): boolean =>
  /^(#|(rgb|hsl|hwb|lab|lch|oklab|oklch|color|light-dark)[a-z-]*\()/.test(word) ||
  (/^[a-z]+$/.test(word) && !lexer.matchType("color", word).error);
