import { DriverError } from "../common/error.ts";

const FUNCTION_KEYS = Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, String.fromCharCode(0xe031 + index)]);

/** WebDriver's code points, by the names of `KeyboardEvent.key`. */
export const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  // The main Enter key; \uE007 is the one on the number pad.
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Alt: "\uE00A",
  Pause: "\uE00B",
  Escape: "\uE00C",
  Space: " ",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Insert: "\uE016",
  Delete: "\uE017",
  Meta: "\uE03D",
  ControlOrMeta: "\uE009",
};

const NAMED: Record<string, string> = { ...KEYS, ...Object.fromEntries(FUNCTION_KEYS) };
const ALIASES = {
  Ctrl: KEYS.Control,
  Cmd: KEYS.Meta,
  Command: KEYS.Meta,
  Option: KEYS.Alt,
  Esc: KEYS.Escape,
  Return: KEYS.Enter,
  Del: KEYS.Delete,
  Up: KEYS.ArrowUp,
  Down: KEYS.ArrowDown,
  Left: KEYS.ArrowLeft,
  Right: KEYS.ArrowRight,
};
const BY_NAME = new Map(Object.entries({ ...NAMED, ...ALIASES }).map(([name, key]) => [name.toLowerCase(), key]));
const MODIFIERS = new Set([KEYS.Shift, KEYS.Control, KEYS.Alt, KEYS.Meta]);

/** Of a US keyboard, as WebDriver has it. */
const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

/** The browser may run on another system than this process. */
const IS_ON_MAC = process.platform === "darwin";

function lookUp(name: string, isOnMac: boolean): string | undefined {
  return isOnMac && name.toLowerCase() === "controlormeta" ? KEYS.Meta : BY_NAME.get(name.toLowerCase());
}

function keyNamed(name: string, isOnMac: boolean): string {
  const key = [...name].length === 1 ? name : lookUp(name, isOnMac);
  if (key) return key;
  const hint = `Use one character, or: ${Object.keys(KEYS).join(" ")} F1…F12. Text is typed, not pressed.`;
  throw new DriverError("usage", `There is no key ${JSON.stringify(name)}.`, hint);
}

export function modifierNamed(name: string): string {
  return modifierOn(name, IS_ON_MAC);
}

export function modifierOn(name: string, isOnMac: boolean): string {
  const key = lookUp(name, isOnMac);
  if (key && MODIFIERS.has(key)) return key;
  throw new DriverError(
    "usage",
    `${JSON.stringify(name)} is no modifier.`,
    "Use Shift, Control, Alt, Meta or ControlOrMeta.",
  );
}

/** The keys of a chord such as `Shift+Tab` or `Control++`, in the order of pressing. */
export function parseChord(chord: string): string[] {
  return chordOn(chord, IS_ON_MAC);
}

export function chordOn(chord: string, isOnMac: boolean): string[] {
  const names = chord.split(/\+(?!$)/);
  const last = keyNamed(names.pop() ?? "", isOnMac);
  const modifiers = names.map((name) => modifierOn(name, isOnMac));
  if (modifiers.includes(KEYS.Shift) && UNSHIFTED.includes(last))
    return [...modifiers, SHIFTED.charAt(UNSHIFTED.indexOf(last))];
  if (modifiers.length === 0 || !/^[a-z]$/i.test(last)) return [...modifiers, last];
  // "Control+A" means the key, not a capital letter.
  return [...modifiers, modifiers.includes(KEYS.Shift) ? last.toUpperCase() : last.toLowerCase()];
}

/** The chord that takes the caret to the start or the end of a text of many lines. */
export function chordToEdge(edge: "start" | "end", isOnMac: boolean): string {
  if (isOnMac) return edge === "start" ? "Meta+ArrowUp" : "Meta+ArrowDown";
  return edge === "start" ? "Control+Home" : "Control+End";
}
