import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { widgetStage } from "./widget-stage.ts";

describe.each(MAIN_BROWSERS)("%s", (browser) => {
  const open = widgetStage(browser);

  test.each([
    ["SortableJS, by HTML drag and drop", "native"],
    ["SortableJS, by the pointer", "pointer"],
    ["SortableJS, in a row", "row"],
    ["jQuery UI", "ui"],
  ])("%s: an item lands on the side that was asked for", async (_, list) => {
    const page = await open("sortables.js");
    for (const [item, side, other, order] of [
      ["a", "after", "c", "bcade"],
      ["b", "before", "e", "cadbe"],
      ["e", "before", "c", "ecadb"],
      ["b", "after", "e", "ebcad"],
      ["e", "after", "d", "bcade"],
      ["b", "before", "c", "bcade"],
    ]) {
      await page.ok("cursor", "--id", `${list}-${item}`, "--drag-to", `${list}-${other}`, "--drop", side);
      expect(await page.state(), `${item} ${side} ${other}`).toMatchObject({ [list]: order, dragging: false });
    }
  });
});
