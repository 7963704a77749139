import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { widgetStage } from "./widget-stage.ts";

const LONG = Array.from({ length: 120 }, (_, line) => `Line ${line} of a long text, ünïcode and 🌄 too.`).join("\n");

describe.each(BROWSERS)("%s", (browser) => {
  const open = widgetStage(browser);

  test.each([
    ["ProseMirror", "Letter"],
    ["Quill", "Note"],
    ["CodeMirror", "Program"],
  ])("%s holds just what was typed", async (_, label) => {
    const page = await open("editors.js");
    const typed = async (...args) => {
      await page.type(label, ...args);
      return (await page.state())[label.toLowerCase()];
    };
    expect(await typed("Dear Jo")).toBe("Dear Jo");
    expect(await typed(",\n\nhello", "--append")).toBe("Dear Jo,\n\nhello");
    await page.ok("input", "--label", label, "--select", 10, 15);
    await page.ok("input", "-t", "bye");
    expect((await page.state())[label.toLowerCase()]).toBe("Dear Jo,\n\nbye");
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
      expect((await page.state()).program).toBe(code);
    }
  });
});
