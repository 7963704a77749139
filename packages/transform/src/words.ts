/** Words that may be unpainted are cut at this length. */
export const NAME_LIMIT = 200;

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
export const isBlank = (text: string): boolean => text.trim() === "";
export const foldSpace = (text: string): string => text.replace(/\s+/g, " ").trim();

// Icon glyphs, soft hyphens, zero-width spaces, and the tag and selector characters that can spell out a hidden
// message. The tags of a flag such as Scotland's are kept.
const INKLESS =
  /(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\u00AD\u200B\u2060-\u2064\uFEFF\u{E0000}-\u{E01EF}]/gu;

export function withoutInkless(text: string): string {
  return /[^\0-\xAC]/.test(text) ? text.replace(INKLESS, "$1") : text;
}

export function cut(text: string, limit = NAME_LIMIT): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** An attribute or other unpainted text, made fit to print. */
export function asName(text: string | null | undefined): string {
  return text ? cut(foldSpace(withoutInkless(text))) : "";
}

/** The form in which texts are matched: no case, and none of the separators that a snapshot inserts. */
export function comparable(text: string): string {
  return foldSpace(withoutInkless(text).replace(/(?<=\s)[-|·](?=\s)|~~/g, "")).toLowerCase();
}
