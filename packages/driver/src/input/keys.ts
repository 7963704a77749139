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
  ControlOrMeta: process.platform === "darwin" ? "\uE03D" : "\uE009",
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

function keyNamed(name: string): string {
  const key = [...name].length === 1 ? name : BY_NAME.get(name.toLowerCase());
  if (key) return key;
  const hint = `Use one character, or: ${Object.keys(KEYS).join(" ")} F1…F12. To type text, use input.`;
  throw new DriverError("usage", `There is no key ${JSON.stringify(name)}.`, hint);
}

export function modifierNamed(name: string): string {
  const key = BY_NAME.get(name.toLowerCase());
  if (key && MODIFIERS.has(key)) return key;
  throw new DriverError(
    "usage",
    `${JSON.stringify(name)} is no modifier.`,
    "Use Shift, Control, Alt, Meta or ControlOrMeta.",
  );
}

/** The keys of a chord such as `Shift+Tab` or `Control++`, in the order of pressing. */
export function parseChord(chord: string): string[] {
  const names = chord.split(/\+(?!$)/);
  const last = keyNamed(names.pop() ?? "");
  const modifiers = names.map(modifierNamed);
  if (modifiers.includes(KEYS.Shift) && UNSHIFTED.includes(last))
    return [...modifiers, SHIFTED.charAt(UNSHIFTED.indexOf(last))];
  if (modifiers.length === 0 || !/^[a-z]$/i.test(last)) return [...modifiers, last];
  // "Control+A" means the key, not a capital letter.
  return [...modifiers, modifiers.includes(KEYS.Shift) ? last.toUpperCase() : last.toLowerCase()];
}
