import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { clickAt, look } from "./agent.ts";
import { widgetStage } from "./widget-stage.ts";

describe.each(MAIN_BROWSERS)("%s", (browser) => {
  const open = widgetStage(browser);

  test.each([
    ["react-select", "Tree", (tree) => tree.toLowerCase()],
    ["Select2", "Hedge", (tree) => tree],
    ["Choices", "Timber", (tree) => tree],
  ])("%s takes a choice, changes it, and lists its options for a wrong one", async (_, label, valueFor) => {
    const page = await open("selects.jsx");
    for (const tree of ["Yew", "Ash", "Ash"]) {
      expect((await page.ok("select", "--label", label, "--option", tree)).value).toBe(tree);
      expect((await page.state())[label.toLowerCase()]).toBe(valueFor(tree));
    }
    const error = await page.error("select", "--label", label, "--option", "Palm", "--timeout", 0.3);
    expect(error).toMatchObject({ code: "not_found", hint: expect.stringContaining("Birch") });
    expect((await page.state())[label.toLowerCase()]).toBe(valueFor("Ash"));
  });

  test("fill picks in custom selects, also several options, and a second fill takes none back", async () => {
    const page = await open("selects.jsx");
    const values = JSON.stringify({
      Tree: "Oak",
      Wood: ["Elm", "Pine"],
      hedge: "Beech",
      grove: ["Fir", "Rowan"],
      timber: "Larch",
    });
    for (const _ of ["first", "second"]) {
      await page.ok("fill", values);
      expect(await page.state()).toEqual({
        tree: "oak",
        wood: ["elm", "pine"],
        hedge: "Beech",
        grove: ["Fir", "Rowan"],
        timber: "Larch",
      });
    }
  });

  test("jQuery UI's date picker is used from its snapshot, or typed into", async () => {
    const page = await open("dates.js");
    await page.click("arrival");
    await page.ok("cursor", "--click", "--label", "Next");
    const view = await look(page);
    expect(view.text).toMatch(/April\W+2031/);
    await clickAt(page, view.find({ tag: "interactive", text: "17" }).point);
    expect((await page.state()).arrival).toBe("2031-04-17");
    await page.type("Arrival", "12/24/2032");
    expect((await page.state()).arrival).toBe("2032-12-24");
  });

  test("flatpickr is used from its snapshot where it is read-only, and typed into where it is not", async () => {
    const page = await open("dates.js");
    expect((await page.error("input", "-i", "departure", "-t", "2031-03-25", "--timeout", 0)).code).toBe(
      "not_actionable",
    );
    await page.click("departure");
    await page.click((await look(page)).find({ tag: "interactive", "aria-label": "March 25, 2031" }).id);
    await page.type("Birthday", "1990-07-04", "--submit");
    expect(await page.state()).toMatchObject({ departure: "2031-03-25", birthday: "1990-07-04" });
  });
});
