import { expect, test } from "vitest";
import { CASCADE_CASES } from "./cascade-cases.ts";
import { latin1, wordsOf, xmlOf } from "./support.ts";

test.each(Object.entries(CASCADE_CASES))("%s", async (_, html) => {
  expect(await wordsOf(`<!doctype html>${html}`)).toBe(html.match(/\byes\b/g).join(" "));
});

test("imports are followed, with their conditions and layers, and a cycle ends", async () => {
  const files = {
    "My page_files/a.css": `@import "sub/b.css" layer(low); @import url(print.css) print; @import "a.css"; p.b{display:block} @import "print.css";`,
    "My page_files/sub/b.css": `@import url("../a.css"); #a, #b {display:none}`,
    "My page_files/print.css": "p,b{display:none!important}",
  };
  const html = `<link rel="StyleSheet" href="My%20page_files/a.css"><p id=a>no<p id=b class=b>yes`;
  expect(await wordsOf(html, files)).toBe("yes");
});

test("alternate, disabled and missing sheets do nothing; a data: sheet counts", async () => {
  const html = `<link rel="alternate stylesheet" title=x href=all.css><link rel=stylesheet disabled href=all.css>
    <link rel=stylesheet href=gone.css><link rel=stylesheet href="data:text/css,i%7Bdisplay:none%7D"><b>yes</b><i>no</i>`;
  expect(await wordsOf(html, { "all.css": "b{display:none}" })).toBe("yes");
});

test("a sheet is read in its own encoding", async () => {
  const files = {
    "a.css": Buffer.from("\ufeff.é{display:none}", "utf16le"),
    "b.css": latin1('@charset "iso-8859-1";.\xfc{display:none}'),
  };
  expect(
    await wordsOf(
      "<link rel=stylesheet href=a.css><link rel=stylesheet href=b.css><p class=é>no<p class=ü>no<p>yes",
      files,
    ),
  ).toBe("yes");
});

test("classes match in any case only in quirks mode", async () => {
  const html = "<style>.Ad{display:none}</style><p class=aD>advert";
  expect([await wordsOf(html), await wordsOf(`<!doctype html>${html}`)]).toEqual(["", "advert"]);
});

test("generated words and pointer areas come from style sheets", async () => {
  const xml = await xmlOf(
    `<style>p::before{content:'Note\\3a  ' attr(data-n) " "} div:hover{cursor:pointer}</style><p data-n=7>late</p><div>Open</div>`,
  );
  expect(xml).toContain("Note: 7 late");
  expect(xml).toMatch(/<interactive clickable="true"[^>]*>Open</);
});

test("variables that multiply, and selectors that backtrack, end", async () => {
  const variables = Array.from({ length: 60 }, (_, n) => `--v${n + 1}:var(--v${n}) var(--v${n});`).join("");
  const css = `:root{--v0:x;${variables}} b{display:var(--v60)} i ${"div ".repeat(30)}b{display:none} ${"a,b{".repeat(500)}display:none`;
  expect(await wordsOf(`<style>${css}</style><i></i>${"<div>".repeat(200)}<b>yes</b>`)).toBe("yes");
});
