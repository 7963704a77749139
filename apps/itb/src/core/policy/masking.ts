// How a secret is found in a text: whole, however it is escaped, or as a telling part.

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
/** A part tells from half of a secret's length, within these bounds. A shorter one would turn up by chance. */
const SHORTEST_PART = 5;
const TELLING_PART = 8;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** One character as it is, and as a URL (also twice), JSON or XML escapes it. */
function spellings(character: string): string {
  if (/[A-Za-z\d]/.test(character)) return character;
  const anyCase = (digits: string): string =>
    digits.replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const point = character.codePointAt(0) ?? 0;
  const units = character.split("").map((unit) => `\\\\u${anyCase(unit.charCodeAt(0).toString(16).padStart(4, "0"))}`);
  const bytes = [...Buffer.from(character)].map((byte) => `%(?:25)?${anyCase(byte.toString(16).padStart(2, "0"))}`);
  const forms = [bytes.join(""), units.join(""), `&#0*${point};`, `&#[xX]0*${anyCase(point.toString(16))};`];
  if (ENTITIES[character]) forms.push(`&${ENTITIES[character]};`);
  // A snapshot folds white space.
  if (/\s/.test(character)) forms.push("\\+", "%2[bB]", "%0D%0A", "\\\\[nrt]", "\\s+", "(?<=\\s)");
  return `(?:${[...forms, `\\\\${literal(character)}`, literal(character)].join("|")})`;
}

export function patternOf(value: string): RegExp {
  return new RegExp([...(value.trim() || value)].map(spellings).join(""), "g");
}

/** Finds the parts of one secret that a box, a cap or a line break has left. */
export class PartFinder {
  readonly #value: string;
  readonly #length: number;
  readonly #starts = new Set<string>();
  /** What a page shows anyway: a word that the secret is built on, or an address's domain. Masking it would tell. */
  readonly #public: string[];

  constructor(value: string) {
    this.#value = value;
    this.#length = Math.min(TELLING_PART, Math.max(SHORTEST_PART, Math.ceil(value.length / 2)));
    for (let at = 0; at + this.#length <= value.length; at++) this.#starts.add(value.slice(at, at + this.#length));
    this.#public = /@[\w.-]+\.\w+$|^https?:\/\/[^/@]+\//.exec(value)?.slice(0, 1) ?? [];
  }

  replace(text: string, placeholder: string): string {
    let [masked, from] = ["", 0];
    for (let at = 0; at + this.#length <= text.length; at++) {
      if (!this.#starts.has(text.slice(at, at + this.#length))) continue;
      let end = at + this.#length;
      while (end < text.length && this.#starts.has(text.slice(end + 1 - this.#length, end + 1))) end++;
      if (!this.#isOrdinary(text, at, end)) {
        masked += text.slice(from, at) + placeholder;
        from = text[end] === "…" ? end + 1 : end;
      }
      at = end - 1;
    }
    return masked + text.slice(from);
  }

  #isOrdinary(text: string, start: number, end: number): boolean {
    const part = text.slice(start, end);
    if (this.#public.some((known) => known.includes(part))) return true;
    const word = /^\W?(\p{Lu}?\p{Ll}+)\W?$/u.exec(part)?.[1];
    if (!word || text[end] === "…" || text[start - 1] === "…") return false;
    // One word of a passphrase, or a few letters that a longer word of the page shares with it.
    const isShared = /\p{L}/u.test((text[start - 1] ?? "") + (text[end] ?? ""));
    return isShared || (word.length <= 10 && this.#value.split(/\P{L}+/u).includes(word));
  }
}
