import { expect, test } from "vitest";
import { openHtml } from "../../src/html/index.ts";
import { render, snapshot } from "../../src/index.ts";

async function see(html, options = {}) {
  const { document, layout } = await openHtml(html);
  return render(snapshot(document, layout, options));
}
const textsOf = async (html) => [...(await see(html)).matchAll(/<text>(.*?)<\/text>/gs)].map((match) => match[1]);

test.each([
  ["display: none", "display:none"],
  ["visibility: hidden", "visibility:hidden"],
  ["transparent", "opacity:0"],
  ["transparent", "color:transparent"],
  ["clipped to nothing", "position:absolute;clip:rect(1px,1px,1px,1px)"],
  ["clipped to nothing", "clip-path:inset(50%)"],
  ["collapsed", "max-height:0;overflow:hidden"],
  ["off the screen", "position:absolute;left:-999em"],
  ["off the screen", "text-indent:-9999px"],
  ["scaled to nothing", "transform:scale(0)"],
  ["of no size", "font-size:0"],
  ["in its background's colour", "background:navy;color:#000080"],
])("without geometry, text is left out as %s under %s", async (reason, style) => {
  const lines = [];
  const xml = await see(`<p>Plain<p id="it" style="${style}">Secret`, { debug: (line) => lines.push(line) });
  expect(xml).toContain(">Plain<");
  expect(xml).not.toContain("Secret");
  expect(lines.join("\n")).toContain(`p#it: ${reason}`);
});

test.each([
  ["<p>un<b>able</b> to <i>go</i> <i>on</i>", ["unable to go on"]],
  ["<div><span>red</span> <span>green</span> <span>·</span> <span>blue</span></div>", ["red - green · blue"]],
  ["<div style='display:flex'><b style='order:1'>two</b><b>one</b></div>", ["one - two"]],
  ["<div>a<div></div>b</div>", ["a - b"]],
  ["<ol reversed><li>c<li hidden>x<li>b</ol>", ["2. c - 1. b"]],
  ["<ol style='list-style-type:lower-alpha' start=26><li>x<li>y</ol>", ["z. x - aa. y"]],
  ["<pre><div>one</div><div>  two</div></pre>", ["one\n  two"]],
  ["<pre>\n  a<br>b</pre>", ["  a\nb"]],
  ["<table><tr><td><td><td>c<tr><td>a<td><td></table>", ["| | c", "a | |"]],
  ["<p>soft\u00ADly\u{E0068}\u{E0069} \uF101 said", ["softly said"]],
  ["<div style='display:flex'><div>left</div><div>right</div></div>", ["left", "right"]],
])("%j reads as %j", async (html, texts) => {
  expect(await textsOf(html)).toEqual(texts);
});

test("unpainted words are cut at 200 characters", async () => {
  const long = "word ".repeat(99);
  const xml = await see(
    `<img alt="${long}"><input aria-label="${long}" placeholder="${long}"><button title="${long}"></button>`,
  );
  expect([...xml.matchAll(/"(word[^"]*)"/g)].map((match) => match[1].length)).toEqual([200, 200, 200, 200]);
});

test.each(["div", "span", "table><tr><td", "ul><li", "div onclick=1", "div role=dialog", "a href=#><object"])(
  "1,900 levels of <%s> are read",
  async (tags) => {
    const levels = tags.split("><").length + Number(tags.startsWith("table"));
    expect(await see(`${`<${tags}>x `.repeat(1900 / levels)}bottom`)).toContain("bottom");
  },
);

test.each([
  [`<div contenteditable style="white-space:pre-wrap"><p>one</p><p>two</p></div>`, `>one\ntwo<`],
  [`<div class="CodeMirror"><textarea></textarea><pre>go()</pre></div>`, `accepts_text="true" id="e1">go()<`],
  [
    `<div><b>Oak</b><div><input role="combobox" aria-label="Tree" style="opacity:0"></div></div>`,
    `aria-label="Tree">Oak<`,
  ],
  [
    `<label for="s">Tree</label><select id="s" hidden></select><b role="combobox"><i role="textbox">Oak</i></b>`,
    `label="Tree">Oak<`,
  ],
  [`<p>Fly to the far north today.</p><input name="to_city">`, `guessed_label="to city"`],
  [`<p>Town: <input></p>`, `guessed_label="Town:"`],
  [`<button><i class="bi bi-trash-fill"></i></button>`, `guessed_label="trash"`],
  [`<button><i class="mdi-delete v-icon--size-default"></i></button>`, `guessed_label="delete"`],
  [`<button><i class="el-tree-node__expand-icon"></i></button>`, `guessed_label="expand"`],
  [`<a href="/cart.html"><img src="a.png"></a>`, `guessed_label="cart"`],
])("%j is one control", async (html, printed) => {
  const xml = await see(html);
  expect(xml.match(/<interactive/g)).toHaveLength(1);
  expect(xml).toContain(printed);
});
