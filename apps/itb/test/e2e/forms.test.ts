import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { widgetStage } from "./widget-stage.ts";

describe.each(MAIN_BROWSERS)("%s", (browser) => {
  const open = widgetStage(browser);

  test("a controlled React form takes every kind of value into its state", async () => {
    const page = await open("react-form.jsx");
    const bio = `${"A long life. ".repeat(9)}\nAnd a second line 🌄`;
    const values = { Code: "ab1", Bio: bio, Day: "2031-02-03", Volume: 8, Size: "Large", News: true, pro: true };
    expect((await page.ok("fill", JSON.stringify(values))).values.Code).toBe("AB1");
    await page.type("Name", "Ada", "--submit");
    expect(await page.state()).toMatchObject({
      code: "AB1",
      bio,
      day: "2031-02-03",
      volume: "8",
      size: "l",
      news: true,
      plan: "pro",
      sent: "Ada",
    });
    await page.type("Name", "");
    expect((await page.state()).name).toBe("");
  });

  test("what React refuses is not kept, and is not sent", async () => {
    const page = await open("react-form.jsx");
    expect(await page.error("input", "--label", "Age", "-t", "4x2", "--submit")).toMatchObject({
      code: "not_kept",
      value: "42",
    });
    expect(await page.error("input", "--label", "Frozen", "-t", "fire")).toMatchObject({
      code: "not_kept",
      value: "ice",
    });
    expect(await page.error("select", "--label", "Stuck", "--option", "Birch")).toMatchObject({
      code: "not_kept",
      value: "Ash",
    });
    expect(await page.error("fill", '{"Never": true}')).toMatchObject({ code: "not_kept", acted: true });
    expect((await page.state()).sent).toBe(null);
  });

  test("a Vue form takes values into its model, also one that waits for a change", async () => {
    const page = await open("vue-form.js");
    await page.ok(
      "fill",
      JSON.stringify({ Town: "Tromsø", Count: -3, Capers: true, Days: ["Mon", "Wed"], Street: "Storgata" }),
    );
    expect(await page.state()).toMatchObject({
      town: "Tromsø",
      count: -3,
      toppings: ["Capers"],
      days: ["Mon", "Wed"],
      lazy: "Storgata",
    });
    await page.type("Town", " 2", "--append", "--submit");
    expect((await page.state()).sent).toBe("Tromsø 2");
  });

  test("Shoelace's fields are reached by label and by their host's id", async () => {
    const page = await open("shoelace.js");
    await page.ok(
      "fill",
      JSON.stringify({ guest: "Ada", Wishes: "Quiet\nHigh up", Room: "Garden suite", breakfast: true, Parking: false }),
    );
    expect(await page.state()).toEqual({
      guest: "Ada",
      wishes: "Quiet\nHigh up",
      room: "suite",
      breakfast: "on",
      sent: false,
    });
    await page.ok("fill", '{"breakfast": false}');
    expect(await page.eval("breakfast.checked")).toBe(false);
    await page.ok("select", "-i", "room", "--option", "Single");
    await page.type("Guest", "Bo", "--submit");
    expect(await page.state()).toMatchObject({ guest: "Bo", room: "single", sent: true });
  });

  test("masked fields take text with or without their own separators, again and again", async () => {
    const page = await open("masks.js");
    const { values } = await page.ok(
      "fill",
      JSON.stringify({ Phone: "5550123456", Amount: "1234.5", Card: "4242424242424242", Expiry: "0331" }),
    );
    expect(values).toMatchObject({ Phone: "+1 (555) 012-3456", Card: "4242 4242 4242 4242", Expiry: "03/31" });
    expect(await page.state()).toEqual({
      phone: "5550123456",
      amount: 1234.5,
      card: "4242424242424242",
      expiry: "0331",
    });
    await page.ok(
      "fill",
      JSON.stringify({ Phone: "(555) 987-6543", Amount: "7", Card: "5555 4444 3333 1111", Expiry: "12/29" }),
    );
    expect(await page.state()).toEqual({ phone: "5559876543", amount: 7, card: "5555444433331111", expiry: "1229" });
    await page.ok("fill", JSON.stringify({ Phone: "", Card: "4242" }));
    await page.type("Card", "1111", "--append");
    expect(await page.state()).toMatchObject({ phone: "", card: "42421111" });
  });

  test("what a mask drops is not kept", async () => {
    const page = await open("masks.js");
    for (const [label, text] of [
      ["Phone", "call me"],
      ["Expiry", "03/2031"],
      ["Amount", "1.239"],
    ]) {
      expect((await page.error("input", "--label", label, "-t", text)).code).toBe("not_kept");
    }
  });
});
