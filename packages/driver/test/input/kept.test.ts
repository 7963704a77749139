import { expect, test } from "vitest";
import { containsText, drawsEndOf, holdsProse, holdsText } from "../../src/input/kept.ts";

test.each([
  ["5550123456", "+1 (555) 012-3456", "+1 (___) ___-____"],
  ["0331", "03/31", ""],
  ["ab1", "AB1", ""],
  ["1234.5", "$1,234.50", ""],
  ["7", "7.00", "1,234.50"],
  ["", "+1 (___) ___-____", "+1 (555) 012-3456"],
])("a mask may make %j into %j", (wanted, held, before) => expect(holdsText(wanted, held, before)).toBe(true));

test.each([
  ["abcdef", "abc", ""],
  ["4x2", "42", ""],
  ["12.50", "1250", ""],
  ["-3", "3", ""],
  ["50", "150", ""],
  ["1.239", "1.23", ""],
  ["a@b.test", "ab.test", ""],
  ["new", "oldnew", "old"],
  ["", "old", "old"],
])("%j is not kept as %j", (wanted, held, before) => expect(holdsText(wanted, held, before)).toBe(false));

test("an editor may change white space and add marks, but neither add nor drop a letter", () => {
  expect(["a b(", "a\nb()", "a b(x", "ab(", "a b"].map((held) => holdsProse("a  b(", held))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("text typed at the caret is found anywhere", () => {
  expect(["one two three", "one tw three"].map((held) => containsText("two", held))).toEqual([true, false]);
});

test("an editor that draws only some lines must show the last ones", () => {
  expect(["1\n…\n4\n5", "1\n…\n3\n4", ""].map((drawn) => drawsEndOf("1\n2\n3\n4\n5", drawn, "…"))).toEqual([
    true,
    false,
    false,
  ]);
});

test("lines keep their indents", () => {
  expect(holdsProse("a\n  b\nc", "a\n\u00A0 b\n\nc")).toBe(true);
  expect(holdsProse("a\n  b\nc", "a\n  b\n  c")).toBe(false);
  expect(holdsProse("a\nb", "a b")).toBe(false);
});
