// An exported flow runs in the real tools: once on the site as it was, and once on a broken one.
import { execFile, execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { APP, Itb } from "../support/itb.ts";
import { heardFor, record, vars, workshop } from "./workshop.ts";

const itb = new Itb();
const VALUES = { who: 'O\'Hara "Kit" `${ */ \\', part: "Steel hook" };
const [site, broken] = [await workshop(), await workshop()];

beforeAll(async () => {
  broken.isBroken = true;
  await (await record(itb, site)).ok("stop");
  itb.env.CHROMIUM = (await itb.ok("install", "chromium")).executable;
  itb.env.CHROMEDRIVER = execFileSync("which", ["chromedriver"], { encoding: "utf8" }).trim();
  symlinkSync(join(APP, "node_modules"), join(itb.folder, "node_modules"));
});
afterAll(async () => {
  await itb.close();
  for (const each of [site, broken]) each.close();
});

const TOOLS = {
  playwright: {
    command: ["node_modules/@playwright/test/cli.js", "test", "--config", "playwright.config.mjs"],
    config: `export default { testMatch: "playwright.spec.mjs", reporter: "line", timeout: 100_000,
      expect: { timeout: Number(process.env.WAIT) }, use: { launchOptions: { executablePath: process.env.CHROMIUM } } };`,
    locator: 'getByRole("button", { name: "Place order", exact: true })',
  },
  webdriverio: {
    command: ["node_modules/@wdio/cli/bin/wdio.js", "run", "webdriverio.config.mjs"],
    config: `export const config = { specs: ["webdriverio.spec.mjs"], framework: "mocha", logLevel: "error",
      waitforTimeout: Number(process.env.WAIT), mochaOpts: { timeout: 100_000 },
      capabilities: [{ browserName: "chrome", "wdio:chromedriverOptions": { binary: process.env.CHROMEDRIVER },
        "goog:chromeOptions": { binary: process.env.CHROMIUM, args: ["--headless", "--no-sandbox"] } }] };`,
    locator: '$("button=Place order")',
  },
};

test.each(Object.entries(TOOLS))(
  "in %s it passes, and fails where the page is broken",
  async (tool, { command, config, locator }) => {
    await itb.ok("flow", "export", "flow.json", "--to", tool, "-o", `${tool}.spec.mjs`, ...vars(VALUES));
    expect(readFileSync(join(itb.folder, `${tool}.spec.mjs`), "utf8")).toContain(locator);
    itb.file(`${tool}.config.mjs`, config);
    const run = (env) =>
      new Promise((resolve) =>
        execFile(
          process.execPath,
          command,
          { cwd: itb.folder, env: { ...itb.env, TMPDIR: itb.folder, ...env } },
          (error, stdout, stderr) => resolve({ passed: !error, output: stdout + stderr }),
        ),
      );
    site.heard.length = broken.heard.length = 0;
    const good = await run({ WAIT: "20000" });
    expect(good.passed, good.output).toBe(true);
    expect(site.heard.toSorted()).toEqual(heardFor(VALUES));
    const bad = await run({ WAIT: "3000", FLOW_BASE_URL: broken.url });
    expect([bad.passed, broken.heard.toSorted()], bad.output).toEqual([false, heardFor(VALUES)]);
    expect(bad.output).toMatch(/Thank/i);
  },
  240_000,
);
