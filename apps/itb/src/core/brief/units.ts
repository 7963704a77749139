/** The least that is told as being as before: a line of an outline, or one control of a bar. */
export interface Unit {
  /** What stands before it in the outline: a line break and an indent, or nothing. */
  lead: string;
  text: string;
  /** Its text without the refs and the mark of the current page, which is the same in another document. */
  key: string;
  refs: string[];
  isCurrent: boolean;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
/** The pattern of a control that holds no other. */
export const CONTROL = String.raw`\[(?:[^"\\[\]]|${QUOTED})*\]`;
const PLAIN_CONTROL = new RegExp(CONTROL, "g");
/** As far as a control's end, or the next one in it. */
const OPENING = new RegExp(String.raw`\[(?:[^"\\[\]]|${QUOTED})*`, "g");
const CURRENT = /(?<=\[[^\s\]]+) current(?=[ \]])/g;
/** An escape or a quoted text is passed over, since a page may write "[e3" in either. */
const REF = /\\.|\[(e\d+)(?=[ \]])/g;
const LEAST_IN_A_BAR = 4;

function unitOf(lead: string, text: string): Unit {
  const refs: string[] = [];
  const key = text.replace(REF, (whole, ref?: string) => (ref && refs.push(ref) ? "[e" : whole));
  const anywhere = key.replace(CURRENT, "");
  return { lead, text, key: anywhere, refs, isCurrent: anywhere !== key };
}

export function unitsOf(lines: string[]): Unit[] {
  return lines.flatMap((line) => {
    const text = line.replace(/^ +/, "");
    const lead = `\n${line.slice(0, line.length - text.length)}`;
    const controls = text.match(PLAIN_CONTROL) ?? [];
    const isBar = controls.length >= LEAST_IN_A_BAR && controls.join("") === text;
    return isBar ? controls.map((control, index) => unitOf(index === 0 ? lead : "", control)) : unitOf(lead, text);
  });
}

/** The words by which a reader finds it again, without quotes or brackets of their own. */
export function wordsOf({ text }: Pick<Unit, "text">, end: "first" | "last", longest = 30): string {
  const outside = text.replace(OPENING, (control) => {
    const parts = control.match(new RegExp(`(?:\\w+=)?${QUOTED}|~[\\p{L}-]+`, "gu")) ?? [];
    const name = parts.find((part) => /^["~]/.test(part) && /[\p{L}\p{N}]/u.test(part));
    return ` ${name ?? parts.find((part) => part.startsWith("label="))?.replace("label=", "") ?? ""}\n`;
  });
  const pieces = outside.split(/\n| \| /).map((piece) =>
    piece
      .replace(/\\(.)|["[\]]|^[#>]+/g, "$1")
      .replace(/["[\]\\]/g, "")
      .trim(),
  );
  const words = pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece)).at(end === "first" ? 0 : -1) ?? "";
  return [...words].length > longest ? `${[...words].slice(0, longest).join("").trimEnd()}…` : words;
}

/** A line's own words. */
export const outsideControls = (line: string): string => line.replace(OPENING, "").replaceAll("]", "").trim();
