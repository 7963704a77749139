import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BROWSERS, Session } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { browserOf, isRunning, QUIET_CHROMIUM, runBeside, SOON, signal, whoIs, world } from "./support.ts";

describe.each(BROWSERS)("a person's %s", (browser) => {
  const w = world({ browser });

  test("is joined on the tab in front, and left as it was, even by a host that is killed", async () => {
    w.site.pages["/draft"] =
      `<title>Draft</title><input id="f"><script>onbeforeunload = (e) => e.preventDefault()</script>`;
    const { executable } = await w.itb.ok("install");
    const profile = mkdtempSync(join(w.itb.folder, "own-"));
    const own =
      browser === "firefox" ? ["--headless", "--profile", profile] : [...QUIET_CHROMIUM, `--user-data-dir=${profile}`];
    const args = [...own, "--remote-debugging-port=0", `${w.site.url}/login?ada`];
    const { pid, found: port } = await runBeside(executable, args, /listening on ws:\/\/[\d.]+:(\d+)/, {
      TMPDIR: profile,
    });
    await expect.poll(() => w.site.requests, SOON).toContain("/login?ada");
    const tabsOf = async (page) => (await page.ok("tab", "list")).tabs.map(({ url, active }) => [url, active]).sort();

    const first = await w.itb.start("--attach", port);
    const width = await first.eval("innerWidth");
    // A tab of the person's: ITB does not know that it made this one.
    const { result } = await first.ok("bidi", "browsingContext.create", '{"type":"tab"}');
    const toDraft = { context: result.context, url: `${w.site.url}/draft`, wait: "complete" };
    await first.ok("bidi", "browsingContext.navigate", JSON.stringify(toDraft));
    await first.ok("tab", "new", `${w.site.url}/me`);
    expect(await whoIs(first)).toBe("ada/ada");
    const fork = new Session(w.itb, (await first.ok("fork")).session_id, first.pid);
    expect(await whoIs(fork)).toBe("ada/ada");
    await first.ok("bidi", "browsingContext.activate", JSON.stringify({ context: result.context }));
    await w.itb.ok("stop", "--all");

    const before = [
      [`${w.site.url}/draft`, true],
      [`${w.site.url}/login?ada`, false],
    ];
    const second = await w.itb.start("--attach", `http://127.0.0.1:${port}`);
    expect(await tabsOf(second)).toEqual(before);
    expect((await second.ok("bidi", "browsingContext.getTree")).result.contexts).toHaveLength(2);
    expect(await second.eval("innerWidth")).toBe(width);
    // Firefox keeps a session that was not ended, and then takes no other.
    signal(second.pid, browser === "firefox" ? "SIGTERM" : "SIGKILL");
    await w.itb.expectNothingLeft();

    const third = await w.itb.start("--attach", port);
    expect(await tabsOf(third)).toEqual(before);
    await third.ok("input", "-i", "f", "-t", "Unsaved");
    await w.itb.raw(["navigate", third.id, `${w.site.url}/me`]);
    expect((await third.error("eval", "1")).code).toBe("dialog_open");
    await third.ok("dialog", "dismiss");
    expect(await third.eval("f.value")).toBe("Unsaved");
    await third.ok("stop");
    expect(isRunning(pid)).toBe(true);
  });

  test("answers ask in a window of its own", async () => {
    const { found } = await runBeside("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], /^(\d+)\n/m);
    const env = { ...process.env, DISPLAY: `:${found}` };
    const xdotool = (...args) => execFileSync("xdotool", args, { env, encoding: "utf8", timeout: 30_000 }).trim();
    const { stdout } = await w.itb.raw(["start", "data:text/html,<p>Page", "--headed"], {
      env: { DISPLAY: env.DISPLAY },
    });
    const page = new Session(w.itb, JSON.parse(stdout).session_id, 0);
    const contexts = async () => (await page.ok("bidi", "browsingContext.getTree")).result.contexts.length;
    const before = await contexts();
    const asking = page.ok("ask", "What is the <b>code</b>?", "--timeout", 60);
    const window = xdotool("search", "--sync", "--onlyvisible", "--name", "asks for your help").split("\n")[0];
    xdotool("windowfocus", "--sync", window, "sleep", "2", "type", "4711");
    xdotool("key", "Return");
    expect(await asking).toEqual({ status: "success", answer: "4711", url: "data:text/html,<p>Page" });
    expect((await page.error("ask", "Anyone?", "--timeout", 0.2)).code).toBe("timeout");
    expect(await contexts()).toBe(before);
    await page.ok("stop");
    await w.itb.expectNothingLeft();
  });
});

describe("a WebDriver server", () => {
  const w = world({ browser: "chromium" });

  test("takes uploads, downloads and logins, and is cleared of a killed host's session", async () => {
    const TMPDIR = mkdtempSync(join(w.itb.folder, "d"));
    const driver = await runBeside("chromedriver", ["--port=0"], /successfully on port (\d+)/, { TMPDIR });
    const prefs = { "download.default_directory": TMPDIR };
    const capabilities = JSON.stringify({ "goog:chromeOptions": { args: QUIET_CHROMIUM, prefs } });
    const remote = ["--remote", `http://127.0.0.1:${driver.found}`, "--capabilities", capabilities];
    w.site.pages["/files"] =
      `<input type="file" id="f"><a id="get" href="/me" download>Get</a><button id="q" onclick="confirm('Sure?')">Ask</button>`;
    const page = await w.itb.start(`${w.site.url}/login?ada`, ...remote);
    await page.ok("navigate", `${w.site.url}/files`);
    await page.ok("upload", "-i", "f", "-f", w.itb.file("résumé 1.txt", "Hello"));
    expect(await page.eval("[f.files[0].name, await f.files[0].text()]")).toEqual(["résumé 1.txt", "Hello"]);
    const { path } = await page.ok("download", "-i", "get", "-o", "me.html");
    expect(readFileSync(path, "utf8")).toContain("ada/");
    expect((await page.error("cursor", "--click", "-i", "get")).code).toBe("unsupported");
    const needy = w.itb.file("needy.html", '<iframe src="me.html"></iframe>');
    expect((await page.error("navigate", needy)).message).toContain("needs me.html");
    await page.ok("navigate", "me.html");
    expect(await page.see()).toContain("ada/");
    await page.ok("navigate", `${w.site.url}/files`);
    expect((await page.error("ask", "Anyone?")).code).toBe("unsupported");
    expect((await page.click("q")).said).toMatchObject([{ kind: "dialog", open: true }]);
    await page.ok("dialog", "accept");
    const fork = new Session(w.itb, (await page.ok("fork")).session_id, page.pid);
    await fork.ok("navigate", `${w.site.url}/me`);
    expect(await whoIs(fork)).toBe("ada/ada");
    signal(page.pid);
    await expect.poll(() => browserOf(driver.pid).filter(isRunning), SOON).toEqual([]);
    await w.itb.expectNothingLeft();
  });

  test("that refuses a session has no key of ours repeated", async () => {
    const echo = async (request, response) => {
      const message = `Refused ${request.headers.authorization} ${await new Response(request).text()}`;
      response.writeHead(500, { "content-type": "application/json" });
      response.end(JSON.stringify({ value: { error: "session not created", message } }));
    };
    const server = await serve({ "/hub/session": echo });
    const address = `${server.url.replace("//", "//ada:hunter2@")}/hub`;
    const keyed = '{"cloud:options":{"accessKey":"tulip-77"}}';
    const errors = [
      await w.itb.error("start", "--remote", address, "--capabilities", keyed),
      await w.itb.error("start", "--attach", `${address.replace("http", "ws")}?token=tulip-77`),
    ];
    server.close();
    expect(errors).toMatchObject([{ code: "no_browser", message: expect.stringContaining("Refused") }, { exit: 3 }]);
    expect(JSON.stringify(errors)).not.toMatch(new RegExp(`hunter2|tulip|${btoa("ada:hunter2")}`));
    await w.itb.expectNothingLeft();
  });
});
