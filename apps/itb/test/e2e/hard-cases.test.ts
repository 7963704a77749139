import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { BROWSERS, FIXTURES } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";
import { clickAt, look } from "./agent.ts";

function middleOfRed(path) {
  const { data, width } = PNG.sync.read(readFileSync(path));
  const red = [];
  for (let at = 0; at < data.length; at += 4) if (data[at] > 240 && data[at + 1] < 20) red.push(at / 4);
  const mean = (of) => Math.round(red.reduce((sum, pixel) => sum + of(pixel), 0) / red.length);
  return [mean((pixel) => pixel % width), mean((pixel) => Math.floor(pixel / width))];
}

describe.each(BROWSERS)("%s", (browser) => {
  const stage = sharedStage({ browser }, join(FIXTURES, "hard-cases/index.html"));

  test("the hard cases score nothing for wrong answers, and in full for right ones", async () => {
    const { page, itb } = stage;
    const view = await look(page);
    const pad = view.find({ alt: "Signature pad" }).box;
    const sign = (...stops) =>
      page.ok(
        "cursor",
        "-x",
        pad.x + 20,
        "-y",
        pad.y + 70,
        "--drag-to",
        ...stops.map(([x, y]) => `${pad.x + x},${pad.y + y}`),
      );
    const attach = (words) =>
      page.ok(
        "upload",
        "--label",
        "Attach a file",
        "-f",
        itb.file(`${words}.txt`, words),
        "--wait-for",
        words === "open sesame" ? "Passed" : "Failed",
      );
    const discs = view.find({ alt: "Coloured discs" }).box;

    await attach("open barley");
    await page.ok("cursor", "--id", "parcel-3", "--drag-to", "van");
    await sign([60, 70]);
    await clickAt(page, [discs.x + 2, discs.y + 2]);
    expect((await look(page)).text).toMatch(/Score: 0 of 4.*something else.*got parcel-3.*too short.*no disc/s);

    await attach("open sesame");
    await page.ok("cursor", "--id", "parcel-7", "--drag-to", "Van");
    await sign([120, 20], [220, 130], [360, 40]);
    const picture = join(itb.folder, "page.png");
    await page.ok("image", "-o", picture);
    await clickAt(page, middleOfRed(picture));
    expect((await look(page)).text).toContain("Score: 4 of 4");
  });
});
