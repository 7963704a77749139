import { execFile } from "node:child_process";
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterEach, describe, expect, test } from "vitest";
import { APP, BROWSERS, Session } from "../support/itb.ts";
import { browserOf, SOON, signal, tabsOf, whoIs, world } from "./support.ts";

function stage(options) {
  const w = world(options);
  afterEach(() => w.itb.expectNothingLeft());
  return Object.assign(w, {
    recordOf: ({ id }) => join(w.itb.env.ITB_HOME, "sessions", `${id}.json`),
    /** Resolves once the site is being asked for a page that it never gives. */
    async hung(begin) {
      w.site.requests.length = 0;
      const pending = begin(`${w.site.url}/silent`);
      await expect.poll(() => w.site.requests, SOON).toContain("/silent");
      return { pending };
    },
  });
}

describe.each(BROWSERS)("faults in %s", (browser) => {
  const w = stage({ browser });

  test("a closed, frozen or killed tab, or a killed caller, costs one call; a killed browser ends the call that waits", async () => {
    const page = await w.itb.start(`${w.site.url}/login?ada`);
    await w.itb.raw(["eval", page.id, "void setTimeout(close)"]);
    await page.ok("navigate", `${w.site.url}/me`);
    expect((await page.error("eval", "for (;;);", "--timeout", 0.5)).code).toBe("timeout");
    await page.ok("navigate", `${w.site.url}/me`);
    signal(tabsOf(page.pid));
    await w.itb.raw(["screenshot", page.id]);
    await page.ok("navigate", `${w.site.url}/me`);
    expect(await whoIs(page)).toMatch(/^ada\//);

    const { pending: caller } = await w.hung((url) => w.itb.spawn(["navigate", page.id, url, "--timeout", 600]));
    caller.kill("SIGKILL");
    await page.ok("navigate", `${w.site.url}/me`);

    const { pending } = await w.hung((url) => page.error("navigate", url, "--timeout", 600));
    signal(browserOf(page.pid));
    expect(await pending).toMatchObject({ code: "browser_gone", exit: 3 });
    expect((await w.itb.ok("list")).sessions).toEqual([]);
  });

  test("a killed host takes its browser along, and its profile is free at once", async () => {
    const page = await w.itb.start("--profile", "work", "--name", "work");
    signal(page.pid);
    const again = await w.itb.start("--profile", "work", "--name", "work");
    signal(again.pid, "SIGTERM");
    await expect.poll(async () => (await w.itb.error("refresh", "work")).code, SOON).toBe("no_session");
  });
});

describe("faults around a host", () => {
  const w = stage({ browser: BROWSERS[0] });

  test("a start whose caller is killed, or whose page fails, leaves nothing", async () => {
    const { pending } = await w.hung((url) => w.itb.spawn(["start", url, "--timeout", 600]));
    pending.kill("SIGKILL");
    await w.itb.expectNothingLeft();
    expect((await w.itb.error("start", `${w.site.url}/silent`, "--timeout", 0.2)).code).toBe("timeout");
    expect((await w.itb.error("start", "--executable", "/bin/true")).code).toBe("no_browser");
  });

  test("a torn record is mended, and a session whose record is taken away ends", async () => {
    const page = await w.itb.start();
    const { details } = JSON.parse(readFileSync(w.recordOf(page), "utf8"));
    for (const path of [w.recordOf(page), dirname(details.socket)]) expect(statSync(path).mode & 0o077).toBe(0);
    writeFileSync(w.recordOf(page), '{"version":1,"id":');
    await expect.poll(async () => (await w.itb.ok("list")).sessions.length, SOON).toBe(1);
    expect(await page.eval("1 + 1")).toBe(2);
    rmSync(w.recordOf(page));
  });

  test("a frozen host is listed, and stop ends it", async () => {
    const page = await w.itb.start();
    signal(page.pid, "SIGSTOP");
    const [{ sessions }] = await Promise.all([w.itb.ok("list"), page.ok("stop")]);
    expect(sessions).toMatchObject([{ session_id: page.id }]);
  });

  test("a host outlasts an upgrade on disk; one of another protocol is listed and stopped", async () => {
    const installed = join(w.itb.folder, "installed");
    cpSync(join(APP, "dist"), installed, { recursive: true });
    const args = [join(installed, "bin/itb.js"), "start", `${w.site.url}/login?ada`];
    const { session_id, pid } = JSON.parse(
      (await promisify(execFile)(process.execPath, args, { env: w.itb.env })).stdout,
    );
    rmSync(installed, { recursive: true });
    const page = new Session(w.itb, session_id, pid);
    await page.ok("fork");
    expect(await page.see()).toContain("<viewport");

    const record = JSON.parse(readFileSync(w.recordOf(page), "utf8"));
    writeFileSync(w.recordOf(page), JSON.stringify({ ...record, version: 7, details: { protocol: 99 } }));
    expect(await page.error("screenshot")).toMatchObject({ code: "version_mismatch", exit: 3 });
    expect((await w.itb.ok("list")).sessions).toHaveLength(2);
    await page.ok("stop");
  });
});

describe("on Deno", () => {
  const w = stage({ browser: BROWSERS[0], runtime: "deno" });

  test("a fenced pool leases, forks, saves state, and is cleared away when it is killed", async () => {
    await w.itb.ok("pool", "start", "warm", "--size", 1, "--allow-domains", "127.0.0.1");
    expect((await w.itb.error("start", "--pool", "warm", "--allow-domains", "localhost")).code).toBe("blocked");
    const page = await w.itb.start(`${w.site.url}/login?ada`, "--pool", "warm");
    const fork = new Session(w.itb, (await page.ok("fork")).session_id, page.pid);
    await fork.ok("navigate", `${w.site.url}/me`);
    expect(await whoIs(fork)).toBe("ada/ada");
    await fork.eval(
      `new Promise((end) => { new WebSocket("ws://" + location.host + "/socket").onclose = () => end() })`,
    );
    expect(w.site.requests).toContain("/socket");
    expect((await fork.error("navigate", w.other.url)).code).toBe("blocked");
    expect(await fork.ok("state", "save", "login.json")).toMatchObject({ cookies: 1, origins: 1 });
    signal(page.pid);
    await w.itb.expectNothingLeft();
    expect((await w.itb.ok("pool", "status")).pools).toEqual([]);
  });
});
