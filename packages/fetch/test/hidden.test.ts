import { expect, test } from "vitest";
import { fetched, send, serve } from "./support/server.ts";

const styled = (css, html = '<p class="x" id="y">WORD</p>') => `<style>${css}</style>${html}`;
const inline = (style) => `<p style="${style}">WORD</p>`;

test.each([
  "<p hidden>WORD</p>",
  "<dialog>WORD</dialog><div popover>WORD</div><template>WORD</template><!-- WORD --><iframe>WORD</iframe>",
  "<details><summary>More</summary>WORD</details>",
  "<noscript>WORD</noscript>",
  '<input type="hidden" value="WORD"><a href="/" title="WORD" aria-label="WORD" onclick="WORD()">a</a>',
  '<div><template shadowrootmode="open"><b>Host</b></template>WORD</div>',
  '<div style="background:#123"><p style="color:#123">WORD</p></div>',
  '<font color="white">WORD</font>',
  ...`display:none | DISPLAY: None !important | visibility:hidden | opacity:0 | filter:opacity(0) | font-size:0 | font:0/0 a
    | font-size:1px | position:absolute;clip:rect(0,0,0,0) | clip-path:inset(50%) | position:absolute;left:-9999px
    | margin-left:-100em | text-indent:-9999px | height:0;overflow:hidden | max-height:0;overflow-y:hidden
    | transform:scale(0) | transform:translateX(-5000px) | content-visibility:hidden | color:transparent | color:#fff
    | color:rgb(254 254 254) | color:oklch(1 0 0) | font:1px Arial | clip-path:inset(50% 50%) | display:none;display:bogus
    | opacity:0;animation:undefined-frames 1s forwards | transform:scale(0.01) | position:absolute;right:9999px
    | mask-image:linear-gradient(transparent,transparent)`
    .split("|")
    .map(inline),
  styled(".x{display:none}"),
  styled("#y{display:none} p.x{display:block}"),
  styled("p{display:none!important}", inline("display:block")),
  styled("@media screen and (min-width:48em){.x{display:none}}"),
  styled("@media (400px < width <= 1024px){.x{display:none}}"),
  styled("@supports (display:grid){.x{display:none}}"),
  styled("@layer a,b; @layer b{p{display:none}} @layer a{#y{display:block}}"),
  styled(":root{--gone:none} .x{display:var(--gone)}"),
  styled("body{& .x{display:none}}"),
  styled("p:unknown{color:red} .x:not(:focus){display:none}"),
  styled("li:nth-child(2n){display:none}", "<ul><li>a<li>WORD<li>c</ul>"),
  styled("[data-a] + p{display:none}", "<p data-a>a<p>WORD"),
  styled(".md\\:hidden{display:none}", '<p class="md:hidden">WORD'),
  '<link rel="stylesheet" href="data:text/css,.x{display:none}"><p class="x">WORD',
])("hidden: %s", async (html) => {
  for (const format of ["markdown", "html"]) {
    const report = JSON.stringify(await fetched(`<div>Plain</div>${html}`, { format }));
    expect(report).toContain("Plain");
    expect(report).not.toContain("WORD");
  }
});

test.each([
  '<p aria-hidden="true" inert>WORD</p>',
  '<div style="visibility:hidden"><span style="visibility:visible">WORD</span></div>',
  '<div style="font-size:0"><span style="font-size:14px">WORD</span></div>',
  '<div style="background-image:linear-gradient(#000,#222)"><p style="color:#fff">WORD</p></div>',
  '<div style="background:#000"><p style="color:#fff">WORD</p></div>',
  '<div><template shadowrootmode="open"><style>p{display:none}</style><slot></slot></template><p>WORD</p></div>',
  "<details open><summary>More</summary>WORD</details>",
  '<link rel="stylesheet" href="/missing.css"><p style="color:#fff">WORD</p>',
  ...`height:0 | height:0;overflow:hidden;padding-bottom:56% | position:absolute;color:#fff
    | background:linear-gradient(red,blue);background-clip:text;color:transparent | left:-9999px`
    .split("|")
    .map(inline),
  styled(".x{display:none} #y{display:block}"),
  styled("@media print{.x{display:none}} @media (max-width:600px){.x{display:none}}"),
  styled(".x:hover{display:none} .x::after{display:none}"),
  styled(".x{color:#fff} .x::before{background:#000}"),
  styled("body{display:none}"),
  styled("p{display:block}", "<p hidden>WORD"),
])("shown: %s", async (html) => expect((await fetched(html)).content).toContain("WORD"));

test("linked and imported style sheets hide text too, and are fetched under the rules", async () => {
  const other = await serve({ "/far.css": send("text/css", ".far{display:none}") }, "localhost");
  const site = await serve({
    "/": `<link rel=stylesheet href=css/a.css><link rel=stylesheet href="${other.url}/far.css"><p>Plain<p class=a>One<p class=b>Two<p class=far>Far`,
    "/css/a.css": send("text/css", '@import url("b.css"); .a{display:none}'),
    "/css/b.css": send("text/css", '@import "a.css"; .b{opacity:0}'),
  });
  expect((await site.get("/", { allowDomains: ["127.0.0.1"] })).content).toBe("Plain\n\nFar");
  expect(other.requests).toEqual([]);
  expect((await site.get("/")).content).toBe("Plain");
});

test("a style sheet that never comes does not cost the page", async () => {
  const site = await serve({ "/": "<link rel=stylesheet href=a.css><p>Plain", "/a.css": () => {} });
  expect((await site.get("/", { timeout: 3 })).content).toBe("Plain");
});

test("characters that no font shows are dropped", async () => {
  expect((await fetched("<p>Pla\u{e0048}\u{e0069}in")).content).toBe("Plain");
});
