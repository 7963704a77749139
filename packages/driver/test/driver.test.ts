import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { answers, evaluate, launch, navigate, settle } from "../src/index.ts";

describe.each(["chromium", "firefox"])("the driver alone, on %s", (kind) => {
  let browser: Awaited<ReturnType<typeof launch>>;
  let tab: Awaited<ReturnType<typeof browser.defaultContext>>["tabs"][number];
  const open = (html) => navigate(tab, `data:text/html,${encodeURIComponent(html)}`);
  beforeAll(async () => {
    browser = await launch({ kind });
    [tab] = (await browser.defaultContext({ viewport: { width: 400, height: 300 } })).tabs;
  });
  afterAll(() => browser.close());

  test("input is trusted, and two clicks are no double click", async () => {
    await open(`<script>log=[];for(const t of ["click","dblclick","contextmenu","keydown"])
      addEventListener(t,e=>{e.preventDefault();log.push([t,e.isTrusted,e.shiftKey,e.code].join())})</script>`);
    const at = { x: 20, y: 20 };
    await tab.mouse.click(at);
    await tab.mouse.click(at);
    await tab.mouse.click(at, { button: "right" });
    await tab.keyboard.press("Shift+Enter");
    expect(await evaluate(tab.top, "log")).toEqual([
      "click,true,false,",
      "click,true,false,",
      "contextmenu,true,false,",
      "keydown,true,true,ShiftLeft",
      "keydown,true,true,Enter",
    ]);
  });

  test("the page cannot see the sandbox", async () => {
    await open("<p>Here</p><script>names=()=>Reflect.ownKeys(window).map(String).filter(n=>/itb/i.test(n))</script>");
    expect(await settle(tab, 10_000)).toBe(true);
    expect(await evaluate(tab.top, "[names(), /native code/.test(Element.prototype.attachShadow)]")).toEqual([
      [],
      true,
    ]);
    expect(await answers(tab)).toBe(true);
  });

  test("a waiting command fails when the browser closes", async () => {
    const waiting = evaluate(tab.top, "new Promise(() => {})", 60_000).catch((error) => error.code);
    await browser.close();
    expect(await waiting).toBe("browser_gone");
  });
});
