import fc from "fast-check";
import { expect, test } from "vitest";
import { render } from "../../src/render/index.ts";
import { at, block, button, field, group, node, nodesOf, page, parseXml, stringsOf, text } from "./trees.ts";

const RUNS = { seed: 20, numRuns: 300 };
const PIECES = [...'[]"\\<>&#=~ -|\n\r\t\0\x85\u2028\u200b\uffff😀', "\ud83d", "]]>", "disabled", "img", "# "];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
const prose = fc.tuple(hostile, fc.nat(999), hostile).map(([before, n, after]) => `${before}W${n}W${after}`);
const few = (each) => fc.array(each, { minLength: 1, maxLength: 4 });

const { list } = fc.letrec((tie) => ({
  control: fc.oneof(
    fc.tuple(hostile, prose, hostile).map(([id, name, role]) => button(id, name, at(0), { role, href: role })),
    fc.tuple(hostile, prose, hostile).map(([id, value, label]) => field(id, value, { label, invalid: label })),
  ),
  text: few(few(fc.oneof(prose, tie("control"))).map((parts) => block(...parts))).map((blocks) => text(blocks)),
  element: fc.oneof(
    { maxDepth: 3 },
    tie("text"),
    tie("control"),
    tie("list").map((children) => group("list", children)),
    tie("list").map((children) => node("dialog", {}, children, { box: at(0) })),
  ),
  list: few(tie("element")),
}));
const pages = fc.tuple(list, hostile, hostile).map(([children, title, url]) => page(children, { title, url }));
const check = (predicate, ...more) => fc.assert(fc.property(pages, ...more, predicate), RUNS);
const wordsIn = (printed) => printed.match(/W\d+W/g) ?? [];

test("every format has the same words in the same order", () => {
  check((tree) => {
    const words = wordsIn(stringsOf(tree).join(" "));
    expect(wordsIn(stringsOf(parseXml(render(tree))).join(" "))).toEqual(words);
    expect(wordsIn(stringsOf(JSON.parse(render(tree, { format: "json" }))).join(" "))).toEqual(words);
    expect(wordsIn(render(tree, { format: "outline" }))).toEqual(words);
  });
});

test("the JSON renders as the tree that it came from", () => {
  check((tree) => {
    expect(render(JSON.parse(render(tree, { format: "json" })))).toBe(render(tree));
  });
});

test("an outline has only the elements, flags, headings and indents of its tree", () => {
  check((tree) => {
    const unescaped = render(tree, { format: "outline" }).replace(/\\./g, "_");
    const count = (pattern) => unescaped.match(pattern)?.length ?? 0;
    const elements = nodesOf(tree).filter(({ tag }) => tag === "interactive" || tag === "dialog");
    expect([count(/\[/g), count(/\]/g), count(/^ *#/gm)]).toEqual([elements.length, elements.length, 0]);
    for (const element of unescaped.match(/\[.*?\]/g) ?? []) {
      expect(element.replace(/".*?"/g, "").split(/[[\] ]/)).not.toContain("disabled");
    }
    let deepest = 0;
    for (const line of unescaped.split(/[\n\r\x85\u2028]/)) {
      const depth = line.length - line.trimStart().length;
      expect(depth).toBeLessThanOrEqual(deepest);
      deepest = line.endsWith("[dialog]") ? depth + 1 : depth;
    }
  });
});

test("any cap holds, and gives a well-formed beginning of the whole", () => {
  check(
    (tree, maxChars, format) => {
      const [whole, capped] = [render(tree, { format }), render(tree, { format, maxChars })];
      expect(capped.length).toBeLessThanOrEqual(maxChars);
      expect(capped.includes("truncated")).toBe(capped !== whole);
      expect(wordsIn(whole).slice(0, wordsIn(capped).length)).toEqual(wordsIn(capped));
      expect(capped.isWellFormed()).toBe(true);
      if (format !== "outline") (format === "xml" ? parseXml : JSON.parse)(capped);
    },
    fc.integer({ min: 70, max: 1500 }),
    fc.constantFrom("xml", "outline", "json"),
  );
});
