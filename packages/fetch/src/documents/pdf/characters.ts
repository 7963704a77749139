/** Stands for a glyph whose font does not say which character it is. */
export const UNKNOWN = "\ufffd";
export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Scripts that put no spaces between words. */
export const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
/** A vowel sign of an Indic script that is drawn before its consonant, and follows none: the text is in drawing order. */
export const MISPLACED_VOWEL =
  /(?<![\p{L}\u200c\u093c\u09bc\u0a3c\u0abc\u0b3c]|\u200d)[\u093f\u09bf\u09c7\u09c8\u0a3f\u0abf\u0b47\u0bc6-\u0bc8\u0d46-\u0d48\u0dd9]\p{L}/u;

/** TeX's bitmap fonts name no characters, and keep these among the control codes. */
const TEX_CODES: Record<number, string> = {
  11: "ff",
  12: "fi",
  13: "fl",
  14: "ffi",
  15: "ffl",
  16: "“",
  17: "”",
  21: "–",
  22: "—",
  27: "ff",
  28: "fi",
  29: "fl",
  30: "ffi",
  31: "ffl",
  136: "•",
};
/** The private codes of the Symbol and Wingdings fonts that documents use for bullets and check boxes. */
const SYMBOLS: Record<string, string> = {
  "\uf0b7": "•",
  "\uf0a7": "▪",
  "\uf0d8": "➢",
  "\uf076": "❖",
  "\uf0fc": "✓",
  "\uf0fe": "☑",
  "\uf0a8": "☐",
  "\uf020": " ",
};
const ACCENTS: Record<string, string> = {
  "`": "\u0300",
  "´": "\u0301",
  ˆ: "\u0302",
  "˜": "\u0303",
  "¯": "\u0304",
  "˘": "\u0306",
  "˙": "\u0307",
  "¨": "\u0308",
  "˚": "\u030a",
  "˝": "\u030b",
  ˇ: "\u030c",
  "¸": "\u0327",
};
const PRESENTATION_FORM = /[\u2e80-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]/g;

/** What a glyph says, in the order in which its characters stand on the page. */
export function charactersOf(unicode: string, isBitmapFont = false): string {
  const code = unicode.charCodeAt(0);
  if (unicode.length === 1 && code >= 32 && code < 127) return unicode;
  if (isBitmapFont && unicode.length === 1 && TEX_CODES[code]) return TEX_CODES[code];
  const text = (SYMBOLS[unicode] ?? (unicode || UNKNOWN))
    .replace(PRESENTATION_FORM, (form) => form.normalize("NFKC"))
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]/gu, "")
    .replaceAll("\u00ad", "-")
    .replace(/[\t\n\r\p{Zs}]/gu, " ")
    .replace(/[\p{Cc}\p{Co}\uffff]/gu, UNKNOWN);
  return RIGHT_TO_LEFT.test(text) ? [...text].reverse().join("") : text;
}

/** The letter that results when one of two glyphs is an accent that is drawn over the other. */
export function accented(first: string, second: string): string | undefined {
  const [letter, accent] = ACCENTS[first] ? [second, ACCENTS[first]] : [first, ACCENTS[second]];
  return accent && /^\p{L}$/u.test(letter) ? (letter.replace("ı", "i") + accent).normalize() : undefined;
}

export function isRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length * 0.4;
}

const reversed = (text: string): string => [...text].reverse().join("");
const MIRRORED: Record<string, string> = { "(": ")", ")": "(", "[": "]", "]": "[" };
const NUMBER = /[$€£₪]?\p{Nd}+(?:[.,:/\u066b\u066c-]\p{Nd}+)*[%₪]?/u.source;
const LATIN = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u.source;
/** Read backwards, so a phrase in Latin letters may start with its last number. */
const LEFT_TO_RIGHT_RUN = new RegExp(`${LATIN}(?:[ -/:-@_\\d]{0,12}${LATIN})*\\d*|${NUMBER}`, "gu");
const RIGHT_TO_LEFT_RUN = new RegExp(`${RIGHT_TO_LEFT.source}(?:[ -@]{0,24}${RIGHT_TO_LEFT.source})*`, "g");

function fromTheRight(text: string): string {
  const logical = reversed(text.replace(LEFT_TO_RIGHT_RUN, reversed));
  // Some writers name a mirrored bracket by its shape, and some by its meaning.
  return /^[^([]*[)\]].*[([]/.test(logical) ? logical.replace(/[()[\]]/g, (mark) => MIRRORED[mark] ?? mark) : logical;
}

/** A line as it stands from left to right, in the order in which it is read. */
export function inReadingOrder(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return isRightToLeft(text) ? fromTheRight(text) : text.replace(RIGHT_TO_LEFT_RUN, fromTheRight);
}
