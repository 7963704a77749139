// A snapshot skips what is out of view. These are the ways in which something skipped could still show.
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const rows = (count, row = (index) => `<div style="height:20px">row${index}x</div>`) =>
  Array.from({ length: count }, (_, index) => row(index)).join("\n");
const rowsIn = (view) => [...view.matchAll(/row(\d+)x/g)].map((match) => Number(match[1]));
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const page = (body, css = "") => `<style>body{margin:0;font:14px/20px sans-serif}${css}</style>${body}`;
/** Far below, in the middle of a long run. */
const buried = (html, css = "") => page(`${rows(500)}<section id="far"><div>${html}</div></section>${rows(500)}`, css);

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });

  test.each([
    ["blocks", rows(3000), range(1000, 1040)],
    [
      "table rows",
      `<table cellspacing=0 cellpadding=0>${rows(3000, (i) => `<tr><td>row${i}x`)}</table>`,
      range(1000, 1040),
    ],
    [
      "a grid",
      `<div style="display:grid;grid-template-columns:repeat(10,1fr)">${rows(20000)}</div>`,
      range(10000, 10400),
    ],
    [
      "lines of code",
      `<pre style="margin:0;font:inherit">${rows(3000, (i) => `<b>row${i}x</b>`)}</pre>`,
      range(1000, 1040),
    ],
    [
      "a reversed column",
      `<div style="display:flex;flex-direction:column-reverse">${rows(3000)}</div>`,
      range(1960, 2000).reverse(),
    ],
    ["two columns", `<div style="columns:2">${rows(3000)}</div>`, [...range(1000, 1040), ...range(2500, 2540)]],
  ])("a long run of %s is cut to the view", async (_, html, expected) => {
    const session = await stage.open(page(html));
    await session.ok("scroll", "-y", 20000);
    expect(rowsIn(await session.see())).toEqual(expected);
  });

  test("what escapes from far away into the view is found", async () => {
    const css = `.a{position:fixed;top:0;left:200px} #far .b{position:absolute;top:40px;left:200px}
      @media (min-width:1px){.c+i{display:block;transform:translate(200px,-9900px)}} :is(.d){position:relative;top:-9800px;left:200px}
      .w\\:e{margin:-9700px 0 9680px 200px} .f{& u{position:fixed;top:500px;left:200px}}
      @keyframes up{from,to{translate:300px -9400px}} .g{animation:up 9s infinite}`;
    const html = `<div class=a>fixed</div><div class=b>absolute</div><b class=c></b><i>transformed</i><div class=d>relative</div>
      <div class="w:e">margined</div><div class=f><u>nested</u></div><div class=g>animated</div>
      <div style="position:fixed;top:700px;left:200px">inline</div>
      <div><template shadowrootmode=open><p style="position:fixed;top:720px;left:200px">shadowed</p></template></div>`;
    const view = await (await stage.open(buried(html, css))).see();
    for (const [, word] of html.matchAll(/>([a-z]+)</g)) expect(view).toContain(word);
  });

  test("no change of the page is answered from an earlier look", async () => {
    const names = ["classed", "ancestral", "styled", "inserted", "edited", "checked", "popped"];
    const html = `<input type=checkbox id=box>${names.map((name, index) => `<p id=${name} style="left:${200 + index * 90}px">${name}!</p>`).join("")}<div id=host></div>`;
    const pin = "{position:fixed;top:0}";
    const session = await stage.open(
      buried(html, `#edited{color:#000} .on${pin} .open #ancestral${pin} :checked~#checked${pin}`),
    );
    expect(await session.see()).not.toContain("!");
    for (const [name, change] of [
      ["classed", `classed.className = "on"`],
      ["ancestral", `document.body.className = "open"`],
      ["styled", `styled.style.cssText += "position:fixed;top:0"`],
      ["checked", "box.checked = true"],
      ["popped", `popped.popover = "manual", popped.showPopover()`],
      ["added", `far.insertAdjacentHTML("beforeend", "<p class=on style=left:900px>added!")`],
      [
        "attached",
        `host.attachShadow({mode: "open"}).innerHTML = "<p style='position:fixed;top:60px;left:200px'>attached!"`,
      ],
      ["edited", `document.styleSheets[0].cssRules[1].style.cssText = "position:fixed;top:0"`],
      ["inserted", `document.styleSheets[0].insertRule("#inserted${pin}")`],
    ]) {
      await session.eval(`void (${change})`);
      expect(await session.see("--no-wait-stable")).toContain(`${name}!`);
    }
  });

  test("a style sheet that cannot be read still moves things", async () => {
    stage.other.pages["/far.css"] = (_, response) =>
      response.writeHead(200, { "content-type": "text/css" }).end(".bar{position:fixed;top:0;left:200px}");
    const session = await stage.open(
      `<link rel=stylesheet href="${stage.other.url}/far.css">${buried("<p class=bar>Foreign bar")}`,
    );
    expect(await session.see()).toContain("Foreign bar");
  });

  test("content that overflows a box above the view shows", async () => {
    const session = await stage.open(
      page(`<div style="height:100px"><div style="height:50px">${rows(200)}</div></div>`),
    );
    await session.ok("scroll", "-y", 3000);
    expect(rowsIn(await session.see())).toEqual(range(150, 190));
  });

  test("--full reads through scrolling boxes and past bars, but not into clipped ones", async () => {
    const session = await stage.open(
      page(`<div style="position:fixed;inset:0 0 auto;height:60px;background:#ddd">Bar</div>
        <div style="height:100px;overflow:auto;background:#000;color:#fff">${rows(50)}<p style="color:#000">camouflaged</p></div>
        <div style="height:20px;overflow:hidden"><div>first</div><div>clipped</div></div><p style="margin-top:3000px">End</p>
        <div style="content-visibility:auto"><p>Deferred<p>twice</div><div style="position:relative;background:#eee">over</div>`),
    );
    const view = await session.see("--full");
    expect(rowsIn(view)).toEqual(range(0, 50));
    expect(view).toMatch(/Bar.*first.*End.*Deferred.*twice.*over/s);
    expect(view).not.toMatch(/clipped|camouflaged/);
  });
});
