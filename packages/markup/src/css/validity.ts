import { lexer } from "./css-tree.ts";

/** Pages are read as Chromium reads them. */
const OTHER_ENGINE = /^-(moz|ms|o|khtml|apple)-|^-webkit-(touch-callout|overflow-scrolling|hyphens|backdrop-filter)$/;
/** The grammar's matcher gives up, noisily, on long values. */
const MAX_CHECKED_LENGTH = 60;

/** The matcher is slow, and the many pages of a mailbox or a book ask it the same. */
const matched = new Map<string, boolean>();
const CACHE_LIMIT = 5000;

function fitsGrammar(property: string, value: string): boolean {
  const key = `${property}:${value}`;
  if (matched.size >= CACHE_LIMIT) matched.clear();
  if (!matched.has(key)) matched.set(key, !lexer.matchProperty(property, value).error);
  return matched.get(key) === true;
}

/** Whether a browser would accept the declaration. */
export function isSupported(property: string, value: string): boolean {
  if (OTHER_ENGINE.test(property) || OTHER_ENGINE.test(value)) return false;
  if (property.startsWith("--")) return true;
  if (lexer.checkPropertyName(property)) return false;
  return value.includes("var(") || value.length > MAX_CHECKED_LENGTH || fitsGrammar(property, value);
}

export const isColor = (word: string): boolean =>
  /^(#|(rgb|hsl|hwb|lab|lch|oklab|oklch|color|light-dark)[a-z-]*\()/.test(word) ||
  (/^[a-z]+$/.test(word) && !lexer.matchType("color", word).error);
