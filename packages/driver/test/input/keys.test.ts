import { expect, test } from "vitest";
import { KEYS, parseChord } from "../../src/input/keys.ts";

test.each([
  ["enter", [KEYS.Enter]],
  ["Shift+Tab", [KEYS.Shift, KEYS.Tab]],
  ["Ctrl+A", [KEYS.Control, "a"]],
  ["Control+Shift+z", [KEYS.Control, KEYS.Shift, "Z"]],
  ["Control++", [KEYS.Control, "+"]],
  ["Shift+1", [KEYS.Shift, "!"]],
  ["+", ["+"]],
  ["ø", ["ø"]],
])("%s", (chord, keys) => expect(parseChord(chord)).toEqual(keys));

test.each(["Entre", "", "a+b", "Shift+", "hello"])("%j is a usage error", (chord) => {
  expect(() => parseChord(chord)).toThrow(expect.objectContaining({ code: "usage" }));
});
