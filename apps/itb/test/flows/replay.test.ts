import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { connectMcp } from "../programs/client.ts";
import { BROWSERS, FIXTURES, Itb } from "../support/itb.ts";
import { heardFor, RECORDED, record, vars, workshop } from "./workshop.ts";

const itb = new Itb({ browser: BROWSERS[0] });
const site = await workshop();
const heard = (count) =>
  vi.waitUntil(() => site.heard.length >= count && site.heard.splice(0).sort(), { timeout: 20_000 });

copyFileSync(join(FIXTURES, "flows/order-v1.json"), join(itb.folder, "order.json"));
beforeEach(() => {
  site.heard.length = 0;
});
afterAll(async () => {
  await itb.close();
  site.close();
});

test("frames, tabs, dialogs, uploads, drags and points replay in another browser, with other values", async () => {
  await (await record(itb, site)).ok("stop");
  expect(await heard(7)).toEqual(heardFor(RECORDED));
  const values = { who: 'Bo "B=1" {{part}}', part: "Steel hook" };
  site.parts = ["Steel hook", "Steel hook large", "Oak handle"];
  const { healed } = await itb.ok(
    "replay",
    "flow.json",
    "--browser",
    BROWSERS.at(-1),
    "--timeout",
    30,
    ...vars(values),
  );
  expect(await heard(7)).toEqual(heardFor(values));
  expect([healed, (await itb.ok("list")).sessions]).toEqual([undefined, []]);
}, 240_000);

describe("the stored flow of version 1", () => {
  const order = () => ["replay", "order.json", "--base-url", site.url];

  test("runs for each row of a CSV file, in which a secret's placeholder is text", async () => {
    itb.file("rows.csv", "Who;Size\r\n{{secret:PIN}};Small\r\nCy;Enormous\r\nDi;Large\r\n");
    const { results, failed } = await itb.ok(...order(), "--each", "rows.csv", "--concurrency", 2, "--timeout", 3);
    expect(results.map(({ line, status, code }) => [line, code ?? status])).toEqual([
      [2, "success"],
      [3, "diverged"],
      [4, "success"],
    ]);
    expect([failed, await heard(2)]).toEqual([1, ["ordered Di/Large", "ordered {{secret:PIN}}/Small"]]);
    expect((await itb.ok("stop", "--all")).stopped).toEqual([results[1].session_id]);
  });

  test("is refused whole if a value or a step is wrong", async () => {
    expect(await itb.error(...order(), "--var", "who=Ada")).toMatchObject({
      code: "usage",
      message: expect.stringContaining("size"),
    });
    itb.file("typo.json", readFileSync(join(itb.folder, "order.json"), "utf8").replace('"click"', '"clack"'));
    const error = await itb.error(
      "replay",
      "typo.json",
      "--base-url",
      site.url,
      ...vars({ who: "Ada", size: "Small" }),
    );
    expect([error.code, error.step, site.heard, (await itb.ok("list")).sessions]).toEqual(["bad_input", 3, [], []]);
  });

  test("runs from the library, and what it did can be saved again", async () => {
    const source = `import { replay, saveFlow } from "itb";
      await replay("order.json", { session, base_url: "${site.url}", var: { who: "Eve", size: "Small" } });
      console.log((await saveFlow(session, { output: "again.json", var: { name: "Eve" } })).variables)`;
    const page = await itb.start();
    expect(await itb.text("run", page.id, "-c", source)).toContain("name");
    expect(await heard(1)).toEqual(["ordered Eve/Small"]);
    await page.ok("stop");
  });

  test("runs over MCP under a root, and leaves the model its session when it diverges", async () => {
    const { client, call, codeOf } = await connectMcp(itb, "--root", ".", "--tools", "replay,flow,history");
    onTestFinished(() => client.close());
    const given = { base_url: site.url, var: ["who=Fay", "size=Small"], timeout: 2 };
    expect(await codeOf("replay", { ...given, file: join(FIXTURES, "flows/order-v1.json") })).toBe("blocked");
    itb.file(
      "eval.json",
      JSON.stringify({
        format: "itb-flow",
        version: 1,
        steps: [{ command: "bidi", args: { method: "session.status" } }],
      }),
    );
    expect(await codeOf("replay", { file: "eval.json" })).toBe("blocked");
    site.isBroken = true;
    const { report } = await call("replay", { ...given, file: "order.json" });
    expect(report).toMatchObject({
      code: "diverged",
      step: 3,
      acted: true,
      appeared: expect.arrayContaining(["Sold out"]),
    });
    expect(await heard(1)).toEqual(["ordered Fay/Small"]);
    expect((await call("screenshot")).text).toContain("Sold out");
    expect((await call("flow", { action: "save", output: "part.json", from: 2, to: 3 })).report.steps).toBe(3);
  });
});
