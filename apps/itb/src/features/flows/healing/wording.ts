// Whether two texts say the same. It errs towards "no".

/** Each group is read as its first word. */
const SYNONYMS = [
  "signin|sign in|log in|login|log on",
  "signout|sign out|log out|logout|log off",
  "register|sign up|signup|create account",
  "delete|remove",
  "edit|modify",
  "search|find",
  "next|continue|proceed",
  "previous|prev|back",
  "submit|send",
  "close|dismiss",
  "settings|preferences",
  "view|show|see",
  "add|create",
  "email|e mail",
  "info|information|details",
].map((group) => ({ word: group.split("|")[0] as string, pattern: new RegExp(`(?<!\\S)(?:${group})(?!\\S)`, "g") }));

const FILLERS = /^(a|an|the|your|my|this|please|now|here|to|of)$/;
/** Added to a name or taken from it, one of these makes it another action or another thing. */
const TURNS_THE_MEANING =
  /^(no|not|don|dont|never|without|undo|un|cancel|stop|all|every|everything|other|others|and|or|as|copy|old|draft|backup|later|forever|permanently|force|delete|discard|reset|clear|disable|off|only|less|next|previous|selected|failed|error|invalid|cannot)$/;
const COUNT = /\(\s*\d[\d.,]*\s*\)|[$€£¥]\s?\d[\d.,]*|\d[\d.,]*\s?[$€£¥%]|^\d+(?= \p{L}{3})|(?<= )\d+(?= \p{L}+s\b)/gu;

/** Without letter case, and without the punctuation around words. A text of signs alone keeps them. */
export function normal(text: string): string {
  const lower = text.normalize("NFKC").toLowerCase();
  const words = lower
    .split(/\s+/)
    .map((word) => /(?:[-+](?=\d))?[\p{L}\p{N}](?:.*[\p{L}\p{N}\p{M}+#])?/u.exec(word)?.[0]);
  return words.filter(Boolean).join(" ") || lower.trim();
}

const remembered = new Map<string, string[]>();
const MOST_REMEMBERED = 5000;

function stemsOf(text: string): string[] {
  let stems = remembered.get(text);
  if (stems) return stems;
  stems = SYNONYMS.reduce(
    (rest, { word, pattern }) => rest.replace(pattern, word),
    normal(text).replace(/(?<=\p{L})[^\p{L}\p{N}\p{M}+# ]+(?=\p{L})/gu, " "),
  )
    .split(" ")
    .filter((word, _, all) => word && (all.length === 1 || !FILLERS.test(word)))
    .map((word) => word.replace(/(?<=\p{L}{3})s$/u, ""));
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  remembered.set(text, stems);
  return stems;
}

/** The share of their words that two texts have in common, from 0 to 1. */
export function overlap(a: string, b: string): number {
  const [ours, theirs] = [new Set(stemsOf(a)), new Set(stemsOf(b))];
  let shared = 0;
  for (const word of ours) if (theirs.has(word)) shared++;
  return shared && (2 * shared) / (ours.size + theirs.size);
}

/** Whether `now` may be `was` in slightly other words. Numbers must stay, unless they count or price something. */
export function isRewording(was: string, now: string): boolean {
  const [before, after] = [stemsOf(was.replace(COUNT, " ")), stemsOf(now.replace(COUNT, " "))];
  if (before.length === 0 || after.length === 0) return false;
  if (before.join("") === after.join("")) return /\s/.test(was + now) || !/[._/@]/.test(was + now);
  const lost = before.filter((word) => !after.includes(word));
  const gained = after.filter((word) => !before.includes(word));
  const changed = [...lost, ...gained];
  if (changed.some((word) => /\d/.test(word) || word.length < 2 || TURNS_THE_MEANING.test(word))) return false;
  // The same words in another order may say the opposite, as "Oslo to Rome" does.
  const kept = before.filter((word) => after.includes(word));
  if (kept.join() !== after.filter((word) => before.includes(word)).join()) return false;
  // "os.path" is not "os.path.join" reworded.
  if (!/\s/.test(was + now)) return false;
  // One word in the place of another names another thing, unless the text is long.
  if (lost.length > 0 && gained.length > 0) return kept.length >= 4 * changed.length;
  return kept.length > 0 && changed.length <= Math.max(2, kept.length / 2);
}

/** The parts of a line that signs set apart. */
export const partsOfLine = (line: string): string[] => line.split(/\s*[×|·•–—()]\s*|[,:] | - /).filter(Boolean);

export const isSame = (a: string, b: string): boolean => a === b || normal(a) === normal(b);
export const isAlike = (a: string, b: string): boolean => isSame(a, b) || isRewording(a, b);

/** Whether one text, or several in a row, read as the key. */
export function holdsText(texts: string[], key: string): boolean {
  const wanted = normal(key);
  return texts.some((_, start) => {
    let joined = "";
    for (let at = start; at < texts.length && wanted.startsWith(joined); at++) {
      joined += (joined && " ") + normal(texts[at] as string);
      if (joined === wanted) return true;
    }
    return false;
  });
}
