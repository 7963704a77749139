import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { widgetStage } from "./widget-stage.ts";

/** A dialog slides in first, and a busy machine draws it late. */
const PATIENT = ["--timeout", 20];

describe.each(MAIN_BROWSERS)("%s", { timeout: 240_000 }, (browser) => {
  const open = widgetStage(browser);

  test("antd, in a dialog: the 150th option, paths, tags and a slider", async () => {
    const page = await open("input/antd.jsx");
    await page.ok("select", "Owner", "--option", "User 149", ...PATIENT);
    await page.ok("select", "Place", "--option", "Europe > Georgia", ...PATIENT);
    expect((await page.state()).place).toEqual(["Europe", "Europe/Georgia"]);
    const values = {
      Place: "America > Georgia",
      Office: "Europe > Georgia",
      Watchers: ["User 1", "User 3"],
      Effort: 7,
    };
    await page.ok("fill", JSON.stringify(values), ...PATIENT);
    expect(await page.state()).toEqual({
      owner: "u149",
      place: ["America", "America/Georgia"],
      office: "Europe/Georgia",
      watchers: ["u1", "u3"],
      effort: 7,
      closed: false,
    });
  });

  test("MUI, in a dialog: a slider and selects, of which a tick stays", async () => {
    const page = await open("input/mui.jsx");
    await page.ok("fill", JSON.stringify({ Seats: 35, Hull: "Oak", Decks: ["Ash"], Mast: "Birch" }), ...PATIENT);
    await page.ok("select", "Decks", "--option", "Ash", "--option", "Oak", ...PATIENT);
    expect((await page.error("fill", '{"Seats": 37}', ...PATIENT)).code).toBe("not_kept");
    expect(await page.state()).toEqual({ seats: 35, hull: "Oak", decks: ["Ash", "Oak"], mast: "Birch", open: true });
  });

  test("Fomantic: lists with no roles, found by the captions above them", async () => {
    const page = await open("input/fomantic.js");
    await page.ok("fill", JSON.stringify({ Template: "Triage", Licence: "MIT", Labels: ["docs", "bug"] }), ...PATIENT);
    expect((await page.error("select", "Template", "--option", "Scrum", ...PATIENT)).message).toMatch(/disabled/);
    expect(await page.state()).toEqual({ template: "Triage", licence: "MIT", labels: "docs,bug" });
  });

  test("dnd-kit: a card lands where it is sent, or the drag fails", async () => {
    const page = await open("input/dnd-kit.jsx");
    const { picked, landed } = await page.ok("drag", "B1", "B2", "--drop", "before");
    expect([picked.text, landed]).toEqual(["B1", 'in "Doing", 2 of 3, after "A2"']);
    await page.ok("drag", "A1", "C1", "--drop", "after");
    await page.ok("drag", "A2", "Done");
    expect(await page.state()).toEqual({ Todo: "C1,A1,D1", Doing: "B1,B2", Done: "A2", Locked: "" });
    expect((await page.error("drag", "D1", "Locked")).code).toBe("not_kept");
  });

  test("FullCalendar: an event is moved, and resized by its edge", async () => {
    const page = await open("input/fullcalendar.js");
    const day = await page.eval(`document.querySelector("td[data-date]").offsetWidth`);
    const hour = await page.eval(`2 * document.querySelector("td[data-time]").offsetHeight`);
    expect((await page.ok("drag", "Hull survey", "--drag-by", `${day},${hour}`)).landed).toMatch(/2031-02-04/);
    await page.ok("drag", "Hull survey", "--at", "bottom", "--drag-by", `0,${hour}`);
    expect(await page.state()).toEqual({ start: "2031-02-04T11:00:00Z", end: "2031-02-04T13:00:00Z" });
  });
});
