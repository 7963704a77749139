import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { widgetStage } from "./widget-stage.ts";

const CODE = 'def first():\n    if ready(:\n        return "1"\n\ndef second():\n\treturn [2';

describe.each(BROWSERS)("%s", { timeout: 240_000 }, (browser) => {
  const open = widgetStage(browser);

  test("Monaco: one word of line 232 is replaced, and code keeps its own indents", async () => {
    const page = await open("input/monaco.js");
    const { code } = await page.state();
    const { candidates } = await page.error("input", "-i", "code", "--replace", "rate(39", "-t", "fee(39");
    expect(candidates[0]).toMatchObject({ line: 40, context: "value_37 = rate(36) > value_40 = rate(39)" });
    const report = await page.ok("input", "-i", "code", "--replace", "rate(231)", "-t", 'fee("x")');
    expect([report.replaced, report.said]).toEqual([1, undefined]);
    expect((await page.state()).code).toBe(code.replace("value_232 = rate(231)", 'value_232 = fee("x")'));
    await page.ok("input", "-i", "code", "-t", CODE);
    expect((await page.state()).code).toBe(CODE);
  });

  test.each([
    ["Ace, with wrapped lines", "ace.js"],
    ["CodeMirror", "codemirror.js"],
  ])("%s: words that are not drawn are selected and replaced", async (_, file) => {
    const page = await open(`input/${file}`);
    const { code } = await page.state();
    await page.ok("input", "-i", "code", "--select-text", "rate(86)\n    value_88");
    expect((await page.state()).selected).toBe("rate(86)\n    value_88");
    await page.ok("input", "-i", "code", "--replace", "value_1 =", "-t", "");
    expect((await page.state()).code).toBe(code.replace("value_1 =", ""));
  });

  test("xterm.js gets the keys of a command and of a paste, and no others", async () => {
    const page = await open("input/xterm.js");
    await page.ok("input", "-i", "shell", "-t", 'echo "grüß" (x)', "--submit");
    await page.ok("input", "-t", "pwd\n");
    await page.ok("paste", "-t", "ls -l");
    expect(await page.state()).toEqual({ received: 'echo "grüß" (x)\rpwd\rls -l' });
  });

  test("AG Grid: cells are edited, and a row is known by its pinned name", async () => {
    const page = await open("input/ag-grid.js");
    await page.ok("click", "Port 1", "--timeout", 30);
    await page.ok("input", "-t", "Bergen havn", "--submit");
    await page.ok("type", "103", "555", "--submit");
    await page.ok("click", "Remove", "--near", "Boat 2");
    const { rows, removed } = await page.state();
    expect([rows[1].port, rows[3].tons, removed]).toEqual(["Bergen havn", 555, ["Boat 2"]]);
  });
});
