import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { APP, Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";

const SEARCH = `<title>Shop</title><h1>Shop</h1><form action="/found"><input id="q" name="q" placeholder="Search"> <button id="go">Find</button></form>`;
const SHOP = {
  "/": SEARCH,
  "/help": "<p>We open at nine.<p>A refund takes ten days.",
  "/found": `${SEARCH}<table><tr><th>Item<th>Price<th>Order<tr><td>Silk rope<td>40<td><a href="/help">Buy</a>
    <tr><td>Hemp rope<td>12<td><a href="/checkout">Buy</a></table>`,
  "/checkout": `<h1>Checkout</h1><label>Name <input id="who"></label><label>Size <select id="size"><option>Small<option>Large</select></label>
    <label><input type="checkbox" id="wrap"> Gift wrap</label><label>Photo <input type="file" id="photo"></label>
    <button onclick="if (confirm('Sure?')) out.textContent = [who.value, size.value, wrap.checked, photo.files[0].name]">Order</button>
    <p id="out"></p><p style="margin-top:2000px">Delivery takes two days.`,
};

test("the skill file's examples run, and print what it shows", async () => {
  const [itb, site] = [new Itb(), await serve(SHOP)];
  onTestFinished(() => itb.close().then(site.close));
  itb.file("photo.png", "");
  const skill = readFileSync(join(APP, "skills/itb/SKILL.md"), "utf8").replaceAll("https://shop.example", site.url);
  const blocks = (language) =>
    [...skill.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);
  const [runtime, program] = itb.commandLine(["itb"]);
  const examples = blocks("sh").join("").replaceAll("itb fetch ", "$&--allow-private ");
  const script = `itb() { "${runtime}" "${program}" "$@"; }\n${examples}`;
  const { stdout } = await promisify(execFile)("sh", ["-ec", script], { cwd: itb.folder, env: itb.env });
  const shown = ["A refund takes ten days.", "Ada,Large,true,photo.png", "Delivery takes two days.", "Hemp rope,12"];
  for (const text of [...blocks("text"), ...shown]) expect(stdout).toContain(text);
  expect((await itb.ok("list")).sessions).toEqual([]);
});
