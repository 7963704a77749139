// Of the page that follows a form, the lines that tell what came of it.
import type { Snapshot } from "@itb/transform";
import { MARK, unmarked } from "../../protocol/brief.ts";
import { nodesOf } from "../snapshot/nodes.ts";
import { outsideBars } from "./bars.ts";
import { CONTROL, outsideControls } from "./units.ts";

const BUDGET = 480;
const LONGEST_LINE = 220;
/** A message stands at the top, so only the first lines of prose are kept. */
const FIRST_PROSE = 3;
const MOST_SOUGHT = 3;
/** A page that has an empty field in every so many lines is a form. */
const LINES_A_FIELD = 8;
const LINK = /\\.|\[[^\s\]]+ "((?:[^"\\]|\\.)*)"\]/g;
const ID = /\[[^\s\]]+ /g;
const TOAST = /^ *\[[^\s\]]+ "([^"\\ ]+ (?:[^"\\]|\\.)*)"\]$/;
const TWICE = /(?<!\\)\[[^\s\]]+ ("[^"\\]*")\] ?(?=\[[^\s\]]+ \1\])/g;
const FIELD = new RegExp(`(?<!\\\\)${CONTROL}`, "g");
const OPTIONS = /(?<=\[\S+ (?:combobox|listbox)[^"\]]*) options="(?:[^"\\]|\\.)*"/g;
/** Such a line is kept wherever it stands. In another language, a message is kept only if it is among the first. */
const MESSAGE =
  /\b(success|saved|sent\b|added|created|updated|deleted|removed|thank|error|fail|invalid|denied|warning|c(ould |an)not)/i;
const EMPTY_FIELD = /\[\S+ field (?!search|covered|disabled)(?:[^"\\[\]=]|\w=|"(?:[^"\\]|\\.)*")*\]/g;

const isOurs = (line: string): boolean => line.startsWith(MARK);

export const leftOut = (count: number): string[] => (count > 0 ? [`${MARK}${count} lines left out`] : []);

function isProse(line: string): boolean {
  const text = outsideControls(line);
  return !/^ *[#>]| \| /.test(line) && text.length * 2 > line.trim().length && /\S+ \S+ \S|[^\0-\u2e7f]{4}/.test(text);
}

function shownValue(field: string): string {
  if (/^\[\S+ checkbox/.test(field)) return /^\[\S+ checkbox checked[ \]]/.test(field) ? "☑" : "☐";
  return / = "((?:[^"\\]|\\.)*)"\]$/.exec(field)?.[1] ?? field;
}

/** A line that has words of its own is for reading, so its links are words too, and a row's fields their values. */
function asSentence(line: string): string {
  if (isOurs(line) || !/\p{L}/u.test(outsideControls(line))) return line;
  // A picture of a person often links to where their name does.
  const linked = line.replace(TWICE, "").replace(LINK, (whole, name?: string) => name ?? whole);
  const words = line.includes(" | ") ? linked.replace(FIELD, shownValue) : linked;
  return /^ *[!#>]/.test(words) && !/^ *[#>]/.test(line) ? line : unmarked(words);
}

/** Not in an id, nor as a part of a longer number. */
function mentions(line: string, value: string): boolean {
  const words = line.replace(ID, "[").toLowerCase();
  return /^\d+$/.test(value) ? new RegExp(`(?<!\\d)${value}(?!\\d)`).test(words) : words.includes(value);
}

const beginningOf = (value: string): string => (value.trim().split("\n")[0] ?? "").slice(0, 40).toLowerCase();

/** The values that no line has, and that are words enough to be sought. */
export function unshown(values: string[], lines: string[]): string[] {
  const sought = values.map(beginningOf).filter((value) => /\p{L}{3}/u.test(value));
  return sought.filter((value) => !lines.some((line) => mentions(line, value))).slice(0, MOST_SOUGHT);
}

/** A toast closes on a click, and so is printed as a control. */
const messageIn = (line: string): string => TOAST.exec(line)?.[1] ?? outsideControls(line);

/** Whether the page asks for more: it is the same form still, or has a fault to mend, a dialog or the next form. */
export function asksForMore(tree: Snapshot, lines: string[], values: string[], isNewPage: boolean): boolean {
  const holdsOne = (text: unknown): boolean => typeof text === "string" && values.some((value) => text.includes(value));
  for (const { tag, attributes, children } of nodesOf(tree)) {
    if (tag === "dialog" || attributes.invalid) return true;
    if (!isNewPage && (attributes.accepts_text || attributes.options) && children.some(holdsOne)) return true;
  }
  const own = outsideBars(lines).map((index) => lines[index]);
  const empty = (own.join("\n").match(EMPTY_FIELD) ?? []).length;
  return empty > 1 && empty * LINES_A_FIELD > own.length;
}

/** Its messages, its heading, and the lines that have one of the values. */
export function outcomeOf(given: string[], values: string[]): string[] {
  const lines = given.map((line) => asSentence(line.replace(OPTIONS, "")));
  const isTelling = (line = ""): boolean => !isOurs(line) && line.length <= LONGEST_LINE;
  const candidates = outsideBars(lines).filter((index) => isTelling(lines[index]));
  const where = (test: (line: string) => boolean): number[] => candidates.filter((index) => test(lines[index] ?? ""));
  const beginnings = values.map(beginningOf);
  const withValue = (value: string): number[] => where((line) => mentions(line, value));
  const [prose, places] = [where(isProse), beginnings.filter((value) => value.length > 1).map(withValue)];
  const wanted = new Set([
    ...where((line) => !line.includes(" | ") && MESSAGE.test(messageIn(line))).slice(0, FIRST_PROSE),
    ...prose.slice(0, FIRST_PROSE),
    ...places.flatMap((each) => each.slice(0, 1)),
    ...where((line) => /^ *#/.test(line)).slice(0, 1),
    ...places.flat().filter((index) => outsideControls(lines[index] ?? "") !== ""),
  ]);
  let left = BUDGET;
  for (const index of wanted) {
    if (left < 0) wanted.delete(index);
    left -= lines[index]?.length ?? 0;
  }
  const kept = lines.filter((_, index) => wanted.has(index)).map((line) => line.trimStart());
  return [...kept, ...leftOut(lines.filter((line) => !isOurs(line)).length - kept.length)];
}
