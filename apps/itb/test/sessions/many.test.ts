import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/itb.ts";
import { browserOf, NOBODY, SOON, signal, whoIs, world } from "./support.ts";

describe.each(BROWSERS)("many sessions in %s", (browser) => {
  const w = world({ browser });
  const status = async () => (await w.itb.ok("pool", "status", "warm")).pools[0];

  test("branches keep their order, logins and failures apart", async () => {
    const me = [
      { command: "navigate", url: `${w.site.url}/me` },
      { command: "eval", source: "me.textContent" },
    ];
    const branches = [
      { url: `${w.site.url}/login?ada`, steps: me },
      { url: w.other.url },
      { steps: [...me, { command: "cursor", click: true, id: "nope", timeout: 0 }] },
      { url: "data:text/html,<input id=f>", steps: [{ command: "input", id: "f", text: "{{secret:PIN}}" }] },
    ];
    const state = { cookies: [{ name: "sid", value: "all", url: w.site.url }] };
    const args = [
      "--concurrency",
      2,
      "--allow-domains",
      "127.0.0.1",
      "--state",
      w.itb.file("s", JSON.stringify(state)),
    ];
    const { stdout } = await w.itb.raw(["parallel", "-", ...args], {
      input: JSON.stringify(branches),
      env: { ITB_SECRET_PIN: "tulip-77" },
    });
    expect(JSON.parse(stdout).results).toMatchObject([
      { status: "success", results: [{}, { value: "ada/ada" }] },
      { status: "error", code: "blocked" },
      { status: "error", code: "not_found", step: 2, results: [{}, { value: "all/undefined" }] },
      { status: "success", results: [{ value: "{{secret:PIN}}" }] },
    ]);
    expect(await w.itb.error("parallel", '[{},{"steps":[{"command":"fly"}]}]')).toMatchObject({ exit: 2, branch: 1 });
    await w.itb.expectNothingLeft();
  });

  test("a pool's leases are clean and unlimited", async () => {
    expect((await w.itb.error("start", "--pool", "warm")).code).toBe("no_session");
    expect((await w.itb.ok("pool", "start", "warm", "--size", 1)).pools).toMatchObject([{ ready: 1, leased: 0 }]);
    expect((await w.itb.error("pool", "start", "warm")).code).toBe("usage");
    await w.itb.start(`${w.site.url}/login?ada`, "--pool", "warm", "--name", "first");
    const lease = (width) => w.itb.start(`${w.site.url}/me`, "--pool", "warm", "--width", width);
    for (const [index, page] of (await Promise.all([500, 501].map(lease))).entries()) {
      expect(await page.eval("[me.textContent, innerWidth]")).toEqual([NOBODY, 500 + index]);
      await page.ok("stop");
    }
    await expect.poll(status, SOON).toMatchObject({ name: "warm", ready: 1, leased: 1 });
  });

  test("a pool replaces a browser that died", async () => {
    signal(browserOf((await status()).pid));
    await expect.poll(status, SOON).toMatchObject({ ready: 1, leased: 0 });
    expect((await w.itb.error("screenshot", "first")).code).toBe("browser_gone");
    const page = await w.itb.start(`${w.site.url}/me`, "--pool", "warm", "--name", "first");
    expect(await whoIs(page)).toBe(NOBODY);
  });

  test("a lease may have a fence of its own, and outlasts its pool", async () => {
    const fenced = await w.itb.start("--pool", "warm", "--allow-domains", "127.0.0.1");
    expect((await fenced.error("navigate", w.other.url)).code).toBe("blocked");
    await fenced.ok("stop");
    expect(await w.itb.ok("pool", "stop", "--all")).toMatchObject({ pools: [], stopped: ["warm"] });
    expect((await w.itb.ok("eval", "first", "1 + 1")).value).toBe(2);
    await w.itb.ok("stop", "first");
    await w.itb.expectNothingLeft();
  });
});
