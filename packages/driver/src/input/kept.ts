const MEANINGFUL = /[\p{L}\p{N}]/u;
/** What a mask may add around the text: a country code, ".00", a unit. */
const MOST_ADDED = 4;
const DECIMAL = /^-\d+$|^-?\d*[.,]\d+$/;

/** The text without what a mask may change: letter case, amounts of white space, and separators beside digits. */
function essence(text: string): string[] {
  const spaced = text
    .normalize()
    .toLowerCase()
    .replace(/[\u200B\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  return [...spaced.replace(/(?<=\d)[ ()./,:_-]+|[ ()+./,:_-]+(?=\d)/g, "")];
}

function meaningful(characters: string[]): string {
  return characters.filter((character) => MEANINGFUL.test(character)).join("");
}

/** The letters and digits around `wanted` in `held`, or undefined if it is not there. Punctuation may come between. */
function around(wanted: string[], held: string[]): string | undefined {
  for (let start = held.indexOf(wanted[0] ?? ""); start >= 0; start = held.indexOf(wanted[0] ?? "", start + 1)) {
    let [matched, at] = [0, start];
    for (; matched < wanted.length && at < held.length; at++) {
      if (held[at] === wanted[matched]) matched++;
      else if (MEANINGFUL.test(held[at] ?? "")) break;
    }
    if (matched === wanted.length) return meaningful([...held.slice(0, start), ...held.slice(at)]);
    if (at === held.length) break;
  }
  return undefined;
}

/** A sign or a decimal point is no mere separator: 12.50 is not 1250. */
function keepsNumber(typed: string, held: string): boolean {
  const [whole = "", fraction = ""] = typed.replace("-", "").split(/[.,]/);
  if (typed.startsWith("-") && !/[-−(]/.test(held)) return false;
  const digits = fraction.replace(/0+$/, "");
  const tail = digits ? `[.,]${digits}0*` : "([.,]0*)?";
  return new RegExp(`^\\D*0*${[...whole.replace(/^0+/, "")].join("\\D?")}${tail}\\D*$`).test(held);
}

/** Both are plain whole numbers, and not the same one. */
export function isOtherNumber(typed: string, held: string): boolean {
  return /^\d+$/.test(typed) && /^\d+$/.test(held) && BigInt(typed) !== BigInt(held);
}

/** Whether a field that held `before`, and should now hold `wanted`, does so, if only in a mask's shape. */
export function holdsText(wanted: string, held: string, before: string): boolean {
  if (held === wanted) return true;
  // A mask sets what it adds apart; without a separator it is another number.
  if (isOtherNumber(wanted, held)) return false;
  if (DECIMAL.test(wanted) && keepsNumber(wanted, held)) return true;
  // 1,234 may be a thousand and more.
  if (DECIMAL.test(wanted) && !/^[1-9]\d{0,2},\d{3}$/.test(wanted)) return false;
  const [want, have] = [essence(wanted), essence(held)];
  const old = meaningful(essence(before));
  const added = want.length === 0 ? meaningful(have) : around(want, have);
  if (added === undefined || added.length > MOST_ADDED) return false;
  if (added === "") return true;
  // What is left of the old text is no mask's doing, unless it is a fixed prefix such as "+1 (___)".
  const isFrame = /^\W*\+\d{1,3}\b|_|^\W*0([.,]0+)?\W*$/.test(held) || /^\W*\+\d{1,3}\W*$|_/.test(before);
  return isFrame || (added !== old && want.length > 0);
}

/** Of each line that is not blank. */
function indents(text: string): string {
  return (text.replaceAll("\u00A0", " ").match(/^[ \t]*(?=\S)/gm) ?? []).join("|");
}

/** Whether a text area or an editor has every word, mark and indent of `wanted`, and no other word. */
export function holdsProse(wanted: string, held: string): boolean {
  if (held === wanted) return true;
  const want = essence(wanted);
  if (want.length === 0) return meaningful(essence(held)) === "";
  return around(want, essence(held)) === "" && (!wanted.includes("\n") || indents(wanted) === indents(held));
}

/** Whether the lines that an editor draws, with `gap` for those that it does not, can be what ends in `typed`. */
export function drawsEndOf(typed: string, drawn: string, gap: string): boolean {
  const squeezed = (text: string): string => text.replace(/\s/g, "");
  const [want, last] = [squeezed(typed), squeezed(drawn.split(`${gap}\n`).at(-1) ?? "")];
  return last !== "" && want.endsWith(last);
}

/** Whether text that was typed at the caret is somewhere in the field. */
export function containsText(typed: string, held: string): boolean {
  const want = essence(typed);
  return held.includes(typed) || want.length === 0 || around(want, essence(held)) !== undefined;
}
