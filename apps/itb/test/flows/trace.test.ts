import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const SECRET = `${"█".repeat(8)}zq8k`;
const INK = "font:40px monospace;color:rgb(10,130,120)";
/** For each picture, how many of its pixels have the secret's colour, and the swatch's. */
const COUNT_INK = `return Promise.all([...document.images].map(async ({ src }) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const count = (colour) => data.filter((_, at) => at % 4 === 0 && colour.every((part, k) => Math.abs(data[at + k] - part) < 20)).length;
  return [count([10, 130, 120]), count([120, 70, 10])];
}))`;

describe.each(MAIN_BROWSERS)("on %s", (browser) => {
  const stage = sharedStage({ browser }, "--trace");

  test("a trace shows each step, keeps a page's text as text, and has no secret in words or pictures", async () => {
    const { itb, other } = stage;
    itb.env.ITB_SECRET_CODE = SECRET;
    other.pages["/echo"] =
      `<meta charset="utf-8"><p style="${INK}"></p><script>onmessage=({data})=>document.querySelector("p").append(data)</script>`;
    await stage.open(`<p style="${INK}">${SECRET}</p>`);
    const page = await stage.open(`<div style="height:60px;background:rgb(120,70,10)"></div>
      <label>Code <input id="code" style="${INK}"></label><p id="boxes" style="${INK}"></p><p id="out" role="status"></p>
      <iframe src="${other.url}/echo" width="600"></iframe><button id="go">Check &lt;b&gt;</button>
      <script>go.onclick=async()=>{boxes.innerHTML=[...code.value].map((sign)=>"<span>"+sign+"</span>").join("");
        frames[0].postMessage(code.value,"*");console.error("<img src=/tracked>",code.value);
        await fetch("/missing?code="+code.value);out.textContent="Checked <script>"}</script>`);
    await page.ok("do", "type Code {{secret:CODE}}", "click go --wait-for Checked");
    await page.error("cursor", "--click", "--label", "Coupon", "--timeout", 0);
    await page.ok("trace", "-o", "trace.html");
    expect(readFileSync(join(itb.folder, "trace.html"), "utf8").replace(/base64,[^"]+/g, "")).not.toMatch(/zq8k|█/);

    await page.ok("navigate", "trace.html");
    const text = await page.eval("document.querySelector('main').textContent");
    for (const part of [
      'click button "Check <b>"',
      "+ Checked <script>",
      "<img src=/tracked>",
      "404 GET",
      "Failed (not_found)",
      "later proved to be a secret",
    ])
      expect(text).toContain(part);
    expect(await page.eval("[document.scripts.length, document.querySelectorAll('.target').length]")).toEqual([0, 2]);
    const inks = await page.eval(COUNT_INK);
    expect(inks.length).toBeGreaterThanOrEqual(5);
    expect(inks.filter(([secret, swatch]) => secret > 50 || swatch < 1000)).toEqual([]);
  });
});
