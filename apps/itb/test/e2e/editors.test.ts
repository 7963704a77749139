import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { widgetStage } from "./widget-stage.ts";

const LONG = Array.from({ length: 120 }, (_, line) => `Line ${line} of a long text, ünïcode and 🌄 too.`).join("\n");

describe.each(BROWSERS)("%s", (browser) => {
  const open = widgetStage(browser);

  test.each([
    ["ProseMirror", "letter"],
    ["Quill", "note"],
    ["CodeMirror 6", "program"],
    ["CodeMirror 5", "script"],
  ])("%s holds just what was typed", async (_, id) => {
    const page = await open("editors.js");
    const typed = async (...args) => {
      await page.ok("input", "-i", id, "-t", ...args);
      return (await page.state())[id];
    };
    expect(await typed("Dear Jo")).toBe("Dear Jo");
    expect(await typed(",\n\nhello", "--append")).toBe("Dear Jo,\n\nhello");
    await page.ok("input", "-i", id, "--select", 11, 14);
    await page.ok("input", "-t", "(1)\n\n(2)");
    expect((await page.state())[id]).toBe("Dear Jo,\n\nh(1)\n\n(2)o");
    expect(await typed(LONG)).toBe(LONG);
    expect(await typed(" End", "--append")).toBe(`${LONG} End`);
    expect(await typed("")).toBe("");
  });

  test("a selection can be made bold by a key, or by a toolbar's button", async () => {
    const page = await open("editors.js");
    await page.ok("input", "--label", "Letter", "--select", 4, 10);
    await page.ok("key", "ControlOrMeta+b");
    await page.ok("input", "--label", "Note", "--select", 9, 15);
    await page.ok("cursor", "--click", "--label", "bold");
    const { letterMarkup, noteParts } = await page.state();
    expect(letterMarkup).toBe('doc(paragraph("Old ", strong("letter")), paragraph("Second"))');
    expect(noteParts).toContainEqual({ attributes: { bold: true }, insert: "Second" });
  });

  test("CodeMirror adds no bracket, quote or indent of its own to code", async () => {
    const page = await open("editors.js");
    for (const code of [
      'if (a) {\n  go("x", [1]);\n}',
      "f(",
      "if (a) {\n\t\tb\n\t}",
      `${"// padding\n".repeat(6)}open({`,
    ]) {
      expect((await page.type("Program", code)).value).toBe(code);
      await page.ok("input", "-i", "script", "-t", code);
      expect(await page.state()).toMatchObject({ program: code, script: code });
    }
  });
});
