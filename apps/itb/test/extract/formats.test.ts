import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTable } from "../../src/features/extract/formats.ts";

const inCsv = (text) => parse(formatTable({ columns: ["a", "b"], rows: [[text, "x"]] }, "csv"))[1][0];

test("a cell that a spreadsheet would run stays text, and a figure stays a figure", () => {
  for (const text of ["=1+1", "@SUM(A1)", "+A1", "-2+3", "+47 555 01"]) expect(inCsv(text)).toBe(`'${text}`);
  for (const text of ["-12.50", "+3%", "-", "-$1,200", "a=b"]) expect(inCsv(text)).toBe(text);
  expect(formatTable({ columns: ["a"], rows: [["b;=1+1"]] }, "csv")).toBe('a\n"b;=1+1"\n');
});

test("any text stays in its cell", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a ",;|\\<[=') });
  const property = fc.property(cell, (text) => {
    const table = { columns: ["a", "b"], rows: [[text, "x"]] };
    expect(inCsv(text).replace(/^'/, "")).toBe(text);
    expect(JSON.parse(formatTable(table, "json"))).toEqual([{ a: text, b: "x" }]);
    const unescaped = formatTable(table, "markdown").split("\n")[2].replace(/\\./g, "");
    expect(unescaped.replace(/[^|<[]/g, "")).toBe("|||");
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});
