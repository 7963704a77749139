import fc from "fast-check";
import { expect, test } from "vitest";
import { snapshotHtml } from "../../src/html/index.ts";
import { render } from "../../src/index.ts";

const TAGS = [
  ..."div p span b h2 pre ul ol li nav table tr td label button summary details dialog form fieldset".split(" "),
  ...[
    "a href=#",
    "div role=tab",
    "li role=treeitem",
    "ul role=group",
    "div role=dialog",
    "div role=row",
    "div contenteditable",
  ],
];
const ATTRIBUTES = [
  "",
  "",
  "",
  "id=a",
  "id=b",
  "id=e1",
  "for=a",
  "onclick=1",
  "tabindex=0",
  "open",
  "aria-labelledby=b",
];
const STYLES = [
  "",
  "",
  "",
  "display:flex",
  "display:inline-block",
  "display:contents",
  "float:left",
  "position:absolute",
  "cursor:pointer",
];
const LEAVES = [
  "WORD",
  "WORD ",
  " WORD",
  "<br>",
  "<input>",
  "<input type=checkbox id=a>",
  "<img alt=x>",
  '&lt;&amp;]]&gt;"\u0001\ud800',
  "<p hidden>secret</p>",
];

const { markup } = fc.letrec((tie) => ({
  markup: fc
    .array(fc.oneof({ maxDepth: 5 }, fc.constantFrom(...LEAVES), tie("element"), tie("element")), { maxLength: 3 })
    .map((parts) => parts.join("")),
  element: fc
    .tuple(fc.constantFrom(...TAGS), fc.constantFrom(...ATTRIBUTES), fc.constantFrom(...STYLES), tie("markup"))
    .map(
      ([tag, attribute, style, inner]) =>
        `<${tag} ${attribute} ${/^d(et|ia)/.test(tag) ? "open" : ""} style="${style}">${inner}</${tag.split(" ")[0]}>`,
    ),
}));
const pages = markup.map((html: string) => {
  let count = 0;
  return html.replace(/WORD/g, () => `w${count++}w`);
});
const holds = (check) =>
  fc.assert(
    fc.asyncProperty(pages, async (html) => check(await snapshotHtml(html), html)),
    { seed: 1, numRuns: 200 },
  );
const wordsIn = (text) => [...new Set(text.match(/w\d+w/g))].sort();
const nodesOf = (node) => (typeof node === "string" ? [] : [node, ...node.children.flatMap(nodesOf)]);

test("any DOM gives well-formed XML", () =>
  holds((tree) => {
    const xml = render(tree);
    const open = [];
    const rest = xml.replace(/<(\/?)(\w+)(?: [\w-]+="[^"<]*")*(\/?)>/g, (_, closing, tag, empty) => {
      if (closing) expect(open.pop()).toBe(tag);
      else if (!empty) open.push(tag);
      return "";
    });
    expect(open).toEqual([]);
    expect(rest).not.toMatch(
      /<|\]\]>|&(?!(amp|lt|gt|quot|#\d+);)|[^\t\n\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u,
    );
  }));

test("every control has an id, and no id is given twice", () =>
  holds((tree) => {
    const nodes = nodesOf(tree);
    expect(nodes.filter((node) => node.tag === "interactive" && !node.attributes.id)).toEqual([]);
    const ids = nodes.flatMap((node) => node.attributes.id ?? []);
    expect(new Set(ids).size).toBe(ids.length);
  }));

test("every format has every shown word, and no hidden one", () =>
  holds((tree, html) => {
    for (const format of ["xml", "outline", "json"] as const) {
      const printed = render(tree, { format });
      expect(wordsIn(printed)).toEqual(wordsIn(html));
      expect(printed).not.toContain("secret");
    }
  }));
