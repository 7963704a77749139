// Pages whose words all show, or all do not, but that a snapshot could still tell wrongly.
import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });

  test("a selection gives only the words that show", async () => {
    const page = await stage.open(`<p>Order 1042<span style="opacity:0"> and pay</span> shipped</p>`);
    await page.eval("getSelection().selectAllChildren(document.body)");
    expect(await page.see()).toContain('selected_text="Order 1042 shipped"');
  });

  test("raised digits stand apart, and cells stay under their headers", async () => {
    const page = await stage.open(`<p>$19<sup>99</sup> on the 3<sup>rd</sup></p>
      <table><tr><td rowspan="2">North<td>1<td rowspan="3">x<td>2<tr><td>3<td>4<tr><td>South<td>5<td>6</table>`);
    expect((await page.see("--format", "outline")).trim().split("\n").slice(1)).toEqual([
      "$19^99 on the 3rd",
      "North | 1 | x | 2",
      "| 3 | | 4",
      "South | 5 | | 6",
    ]);
  });

  test("what the page lays over a frame of another origin hides that part of it", async () => {
    stage.other.pages["/inner"] = `<p>Buried</p><button>Under</button><p style="margin-top:200px">Clear</p>`;
    const page = await stage.open(`<iframe src="${stage.other.url}/inner" height="400"></iframe>
      <div style="position:absolute;top:0;left:0;width:400px;height:200px;background:#eee"></div>`);
    const view = await page.see("--frames", "all");
    expect(view).toContain("Clear");
    expect(view).not.toMatch(/Buried|Under/);
  });

  test("what a cap has cut off is still in the next diff", async () => {
    const page = await stage.open(
      `<p>${"filler ".repeat(60)}</p><button id="b" onclick="this.after('Failed')">Pay</button>`,
    );
    await page.see();
    expect((await page.click("b", "--snapshot", "--max-chars", 300)).snapshot).not.toContain("Failed");
    expect(await page.see("--diff")).toContain("Failed");
  });
});
