import { TerminalError } from "./error.ts";

const ESC = "\x1b";
const PLAIN: Record<string, string> = {
  enter: "\r",
  return: "\r",
  tab: "\t",
  escape: ESC,
  esc: ESC,
  backspace: "\x7f",
  space: " ",
};
/** Keys whose sequence ends in a letter. */
const LETTERED: Record<string, string> = {
  up: "A",
  down: "B",
  right: "C",
  left: "D",
  end: "F",
  home: "H",
  f1: "P",
  f2: "Q",
  f3: "R",
  f4: "S",
};
const NUMBERED: Record<string, number> = {
  insert: 2,
  delete: 3,
  del: 3,
  pageup: 5,
  pagedown: 6,
  f5: 15,
  f6: 17,
  f7: 18,
  f8: 19,
  f9: 20,
  f10: 21,
  f11: 23,
  f12: 24,
};
const [SHIFT, ALT, CONTROL] = [1, 2, 4];
const MODIFIERS: Record<string, number> = {
  shift: SHIFT,
  alt: ALT,
  option: ALT,
  meta: ALT,
  control: CONTROL,
  ctrl: CONTROL,
  controlormeta: CONTROL,
};

const lookUp = <Value>(table: Record<string, Value>, name: string): Value | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

function withControl(character: string): string | undefined {
  if (/^[@-_a-z ]$/.test(character)) return String.fromCharCode(character.charCodeAt(0) & 0x1f);
  return { "/": "\x1f", "?": "\x7f", "\x7f": "\b", "\r": "\r", "\t": "\t" }[character];
}

/** What an xterm sends for a key or a chord such as `Control+c`. Full-screen programs ask for other arrows. */
export function sequenceOf(chord: string, hasApplicationArrows: boolean): string {
  const names = chord.split(/\+(?!$)/);
  const key = names.pop() ?? "";
  const name = key.toLowerCase().replace(/^arrow/, "");
  const flags = names.map((modifier) => lookUp(MODIFIERS, modifier.toLowerCase()));
  const held = flags.reduce<number>((all, flag) => all | (flag ?? 0), 0);
  const [letter, number] = [lookUp(LETTERED, name), lookUp(NUMBERED, name)];
  let sequence = lookUp(PLAIN, name) ?? ([...key].length === 1 ? key : undefined);
  if (letter)
    sequence = held
      ? `${ESC}[1;${held + 1}${letter}`
      : ESC + (hasApplicationArrows || letter >= "P" ? "O" : "[") + letter;
  else if (number) sequence = `${ESC}[${number}${held ? `;${held + 1}` : ""}~`;
  else if (sequence) {
    if (held & SHIFT) sequence = name === "tab" ? `${ESC}[Z` : sequence.toUpperCase();
    if (held & CONTROL) sequence = withControl(sequence);
    if (sequence && held & ALT) sequence = ESC + sequence;
  }
  if (sequence && !flags.includes(undefined)) return sequence;
  const hint =
    "Give a character, or a key such as Enter, Tab, Escape, ArrowUp, PageDown or F5, with Control, Alt or Shift.";
  throw new TerminalError("usage", `A terminal has no key ${JSON.stringify(chord)}.`, hint);
}
