import fc from "fast-check";
import { expect, test } from "vitest";
import { Memory } from "../../src/core/brief/memory.ts";
import { unitsOf } from "../../src/core/brief/units.ts";

const row = (name, ref, price = 10) => `Parcel ${name} waits at the north gate | ${price} | [e${ref} "Send ${name}"]`;

function knowing(...views) {
  const memory = new Memory();
  for (const units of views.map(unitsOf)) {
    memory.fold(units);
    memory.remember(units);
  }
  return memory;
}

test("a row that returns to an older value is printed, for as before would mean the newer one", () => {
  const table = (price) => [..."abcdefg"].map((name, at) => row(name, at + 1, name === "d" ? price : 10));
  const { text } = knowing(table(10), table(12)).fold(unitsOf(table(10)));
  expect(text.split("\n").slice(1)).toEqual([
    expect.stringContaining("as before"),
    row("d", 4),
    expect.stringContaining("as before"),
  ]);
});

test("each row is printed, or lies in a run that the reader saw just so; an old ref names the same row", () => {
  const names = fc
    .shuffledSubarray([..."abcdefghijkl"], { minLength: 1 })
    .map((some) => (some.length % 2 ? some : some.sort()));
  fc.assert(
    fc.property(names, names, (before, after) => {
      const memory = knowing(before.map((name, at) => row(name, at + 1)));
      const { text, aliases } = memory.fold(unitsOf(after.map((name, at) => row(name, at + 101))));
      const read = text
        .split("\n")
        .slice(1)
        .flatMap((line) => {
          const [first, last = first] = [...line.matchAll(/(?:Parcel|Send) (\w)/g)].map(([, name]) => name);
          return line.startsWith("[as before") ? before.slice(before.indexOf(first), before.indexOf(last) + 1) : first;
        });
      expect(read).toEqual(after);
      for (const [old, now] of aliases) expect(after[now.slice(1) - 101]).toBe(before[old.slice(1) - 1]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
