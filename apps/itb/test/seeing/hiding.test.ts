import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { beforeAll, describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { CELL, nestsPage } from "./nests.ts";
import { ALSO_HIDING, HIDING, pageOf, SEEMING } from "./ways.ts";

const wordsIn = (text, ways) =>
  Object.keys(ways).filter((word) => new RegExp(`\\b${word}x`).test(text.replace(/ id="\w+"|\[\w+x\b/g, "")));

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser });

  describe("the rules of hiding", () => {
    const all = Object.assign({}, ...Object.values(HIDING), ALSO_HIDING);
    let views: string[];
    let debug: string;
    beforeAll(async () => {
      const page = await stage.open(`<p>Plain</p>${pageOf(all)}`);
      await page.ok("resize", "--width", 1024, "--height", 1400);
      const { stdout, stderr } = await stage.itb.raw(["screenshot", page.id, "--debug"]);
      views = [stdout, await page.see("--full"), await page.text("read")];
      debug = stderr;
      await page.ok("resize", "--width", 1024, "--height", 800);
    });

    test.each(Object.entries(HIDING))("%s", (reason, ways) => {
      for (const view of views) expect(wordsIn(view, ways)).toEqual([]);
      for (const word of Object.keys(ways)) expect(debug).toContain(`#${word}x: ${reason}`);
    });

    test("any other way", () => {
      for (const view of views) {
        expect(view).toContain("Plain");
        expect(wordsIn(view, ALSO_HIDING)).toEqual([]);
      }
    });
  });

  test("what only seems hidden is shown", async () => {
    const page = await stage.open(pageOf(SEEMING));
    for (const view of [await page.see(), await page.see("--full")])
      expect(wordsIn(view, SEEMING)).toEqual(Object.keys(SEEMING));
  });

  const seeds = Array.from({ length: Number(process.env.ITB_NEST_PAGES ?? 3) }, (_, index) => index + 1);
  test.each(seeds)("generated nests of styles agree with the pixels, seed %i", async (seed) => {
    const { html, cells } = nestsPage(seed);
    const page = await stage.open(html);
    const picture = async () => {
      const file = join(stage.itb.folder, "nests.png");
      await page.ok("image", "-o", file);
      return PNG.sync.read(readFileSync(file));
    };
    const [view, before] = [await page.see(), await picture()];
    await page.eval(`document.body.className = "wordless"`);
    const after = await picture();
    const judged = cells.map((cell) => ({
      ...cell,
      ink: inkIn(before, after, cell),
      printed: view.includes(cell.word),
    }));
    // A word of which only a trace is left may be printed or not.
    expect(judged.filter(({ ink, printed }) => (printed ? ink.faint === 0 : ink.clear > 30))).toEqual([]);
    expect(judged.filter(({ printed }) => printed).length).toBeGreaterThan(20);
    expect(judged.filter(({ printed }) => !printed).length).toBeGreaterThan(20);
  });
});

function inkIn(before, after, { x, y }) {
  const ink = { faint: 0, clear: 0 };
  for (let row = y; row < y + CELL.height; row++) {
    for (let column = x; column < x + CELL.width; column++) {
      const at = (row * before.width + column) * 4;
      const change = Math.max(
        ...[0, 1, 2].map((channel) => Math.abs(before.data[at + channel] - after.data[at + channel])),
      );
      ink.faint += Number(change >= 4);
      ink.clear += Number(change >= 24);
    }
  }
  return ink;
}
