import { expect, test } from "vitest";
import { render } from "../../src/render/index.ts";
import { at, block, button, field, group, node, page, parseXml, text } from "./trees.ts";

const bodyOf = (children) => render(page(children)).split("\n").slice(1, -1);
const BOX = 'x="0" y="0" width="200" height="20"';

test("elements get a line each, structure gets no tag, and blocks are joined", () => {
  const frame = node("iframe", { id: "e4" }, [group("main", [text(["Orders", "March"])])], { box: at(0) });
  expect(bodyOf([frame, field("q", "")])).toEqual([
    `  <iframe id="e4" ${BOX}>`,
    `    <text ${BOX}>Orders - March</text>`,
    "  </iframe>",
    `  <interactive accepts_text="true" id="q" ${BOX}/>`,
  ]);
});

test("no white space is added inside mixed content, even to a container in it", () => {
  const box = node("scrollable", { id: "s" }, [text("in")], { box: at(0) });
  expect(bodyOf([text(block("un", button("e1", "able"), box, "."))])).toEqual([
    `  <text ${BOX}>un<interactive clickable="true" id="e1" ${BOX}>able</interactive><scrollable id="s" ${BOX}><text ${BOX}>in</text></scrollable>.</text>`,
  ]);
});

test("a parser gets back markup, tabs and line ends as they were", () => {
  const nasty = `<a b="c">&amp; ]]>\t\r\n'`;
  const [, parsed] = parseXml(render(page([field("q", nasty, { label: nasty })]))).children;
  expect([parsed.attributes.label, parsed.children]).toEqual([nasty, [nasty]]);
});

test.each(["xml", "outline", "json"])("%s replaces illegal characters and halves of pairs", (format) => {
  expect(render(page([text("a\0b\ud83dc\udc00d\uffff😀")]), { format })).toContain("a\ufffdb\ufffdc\ufffdd\ufffd😀");
});

test("JSON is the tree, without what is internal", () => {
  const tree = page([{ ...text("Hi", at(5), 7), scratch: 1 }]);
  expect(JSON.parse(render(tree, { format: "json" })).children).toStrictEqual([
    { tag: "text", attributes: {}, box: at(5), children: [{ tag: "block", attributes: {}, children: ["Hi"] }] },
  ]);
});

test.each(["xml", "outline", "json"])("%s survives a tree 20,000 levels deep, at a size in proportion", (format) => {
  let deep = text("bottom");
  for (let level = 0; level < 20_000; level++) deep = node("dialog", {}, [deep]);
  const printed = render(page([deep]), { format });
  expect(printed).toContain("bottom");
  expect(printed.length).toBeLessThan(20_000 * 200);
  expect(render(page([deep]), { format, maxChars: 5000 }).length).toBeLessThanOrEqual(5000);
});

test.each([{ format: "yaml" }, { format: "toString" }, { maxChars: 0 }, { maxChars: Number.NaN }, { maxChars: 9 }])(
  "%o is a usage error",
  (options) => expect(() => render(page([]), options)).toThrow(expect.objectContaining({ code: "usage" })),
);
