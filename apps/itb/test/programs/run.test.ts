import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { APP, Itb } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const stage = sharedStage();
const HELPERS = "home/workspace/helpers.mjs";

describe.each(["node", "deno"])("on %s", (runtime) => {
  const caller = new Itb({ runtime });
  afterAll(() => caller.close());
  const run = (args, options) =>
    caller.raw(["run", stage.page.id, ...args], { ...options, env: { ITB_HOME: stage.itb.env.ITB_HOME } });
  const errorOf = async (code) => JSON.parse((await run(["-c", code])).stderr.trim().split("\n").at(-1));

  test("a script is a module with the session and the helpers as they are now", async () => {
    await stage.open(`<button id="b" onclick="textContent=+textContent+1">0</button>`);
    caller.file("scripts/unit.mjs", `export default "clicks"`);
    caller.file(
      "scripts/count.js",
      `import unit from "./unit.mjs";\nawait press();\nconsole.log((await session.eval({ source: "b.textContent" })).value, unit)`,
    );
    stage.itb.file(HELPERS, `export const press = () => session.cursor({ id: "b", click: true })`);
    expect((await run(["scripts/count.js"])).stdout).toBe("1 clicks\n");
    stage.itb.file(HELPERS, "export const press = () => {}");
    expect((await run(["-"], { input: `press(); session.cursor({ id: "b", click: true })` })).exit).toBe(0);
    expect(JSON.parse((await run(["scripts/count.js", "--json"])).stdout)).toEqual({
      status: "success",
      content: "2 clicks\n",
    });
  });

  test("no failure of a script passes for success", async () => {
    stage.itb.file(HELPERS, "");
    expect(await errorOf("\nnothing.here")).toMatchObject({
      code: "script_error",
      message: expect.stringMatching(/nothing.*line 2/),
    });
    // Deno does not notice that nothing is left to wait for.
    const stalled = runtime === "node" ? ["await new Promise(() => {})"] : [];
    for (const code of ["if (", "process.exitCode = 4", ...stalled])
      expect((await errorOf(code)).code).toBe("script_error");
    expect((await errorOf(`session.cursor({ id: "nope", timeout: 0.1 })`)).code).toBe("not_found");
    stage.itb.file(HELPERS, "export {");
    expect((await errorOf("1")).message).toContain("helpers.mjs");
  });
});

test("the example helpers work", async () => {
  stage.itb.file(HELPERS, readFileSync(join(APP, "skills/itb/helpers.mjs")));
  const page =
    await stage.open(`<canvas style="margin-top:1500px" width="401" height="101" onclick="clicked=[event.offsetX,event.offsetY]"
    onpointermove="if (event.buttons) moves++"></canvas><div style="height:2000px"></div>
    <script>moves = 0; onscroll = () => scrollY > 2500 && document.body.append("Late post")</script>`);
  const script = `await sign(session); await clickAtShare(session, "canvas", 0.25); console.log((await scrollUntil(session, "Late post")).text)`;
  expect(await page.text("run", "-c", script)).toContain("Late post");
  expect(await page.eval("[moves > 15, Math.abs(clicked[0] - 100) < 2, Math.abs(clicked[1] - 50) < 2]")).toEqual([
    true,
    true,
    true,
  ]);
});

test("a navigation names the notes on its host", async () => {
  const note = stage.itb.file("home/workspace/skills/localhost/pay/frame.md", "The Pay button is in a frame.");
  stage.other.pages["/"] = "<button id=stay>Stay</button>";
  const page = await stage.open(`<a id="go" href="${stage.other.url}">Go</a>`);
  expect((await page.ok("refresh")).skills).toBeUndefined();
  expect((await page.click("go")).skills).toEqual([note]);
  expect((await page.click("stay")).skills).toBeUndefined();
  expect((await page.ok("navigate", stage.other.url)).skills).toEqual([note]);
});
