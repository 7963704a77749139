import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { attach, centerOf, evaluate, findBrowser, findElement, launch, navigate, uploadTo } from "../src/index.ts";
import { assertNewEnough } from "../src/launch/versions.ts";
import { serve } from "./support/site.ts";

const folder = mkdtempSync(join(tmpdir(), "launch-"));
const chromium = findBrowser({ kind: "chromium" }).executable;
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
afterEach(() => vi.unstubAllEnvs());

function script(name, body) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(folder, name);
}

test("a Chromium that can make no sandbox says so", async () => {
  const executable = script("chrome-in-docker", 'echo "FATAL: No usable sandbox! See the docs" >&2; exit 1');
  await expect(launch({ executable })).rejects.toMatchObject({ code: "no_browser", reason: "no_sandbox" });
});

test("an old version is refused, and one that is not told is tried", () => {
  expect(() => assertNewEnough("firefox", "140.9.0")).toThrow(expect.objectContaining({ reason: "too_old" }));
  for (const version of ["147.0", ""]) expect(() => assertNewEnough("firefox", version)).not.toThrow();
});

test("a snap gets its profile and uploads in the one folder that it shares with us", async () => {
  vi.stubEnv("HOME", folder);
  const executable = script("chromium-browser", `# as Ubuntu's, which runs /snap/bin/chromium\nexec ${chromium} "$@"`);
  const shared = join(folder, "snap/chromium/common");
  await expect(launch({ executable, profile: join(folder, ".hidden") })).rejects.toMatchObject({ reason: "confined" });
  const browser = await launch({ executable });
  onTestFinished(() => browser.close());
  const [tab] = (await browser.defaultContext()).tabs;
  await navigate(tab, "data:text/html,<input type=file id=f>");
  await uploadTo(await findElement(tab.top, { css: "input" }), false, [script("note.txt", "Hello")]);
  expect(await evaluate(tab.top, "f.files[0].text()")).toContain("Hello");
  expect(readdirSync(join(shared, readdirSync(shared)[0]))).toEqual(
    expect.arrayContaining(["profile", expect.stringMatching(/^upload-/)]),
  );
  await browser.close();
  expect(readdirSync(shared)).toEqual([]);
});

test("a browser that keeps its profile where we cannot see it gives way to a downloaded one", async () => {
  const executable = script(
    "google-chrome-stable",
    `for word; do shift; case $word in --user-data-dir=*) ;; *) set -- "$@" "$word"; esac; done\nexec ${chromium} --user-data-dir=${folder}/own "$@"`,
  );
  await expect(launch({ executable })).rejects.toMatchObject({ reason: "confined" });
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  writeFileSync(join(folder, "chromium.path"), chromium);
  const browser = await launch({ downloadFolder: folder });
  onTestFinished(() => browser.close());
  expect((await browser.defaultContext()).tabs).toHaveLength(1);
});

test("the everyday Chrome is found by its profile, and worked in without coming to the front", async () => {
  vi.stubEnv("HOME", folder);
  vi.stubEnv("XDG_CONFIG_HOME", join(folder, "config"));
  await expect(attach("auto")).rejects.toMatchObject({ code: "no_browser", reason: "debugging_off" });
  const site = await serve({
    "/": "<p>Theirs",
    "/ours": `<button onclick="document.title=event.isTrusted">Go</button>`,
  });
  const quiet = [
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
  ];
  const args = [
    ...quiet,
    ...(process.getuid() ? [] : ["--no-sandbox"]),
    `--user-data-dir=${folder}/everyday`,
    "--remote-debugging-port=0",
    site.url,
  ];
  const child = spawn(chromium, args, { detached: true, env: { ...process.env, TMPDIR: folder } });
  let printed = "";
  child.stderr.on("data", (text) => {
    printed += text;
  });
  onTestFinished(() => {
    process.kill(-child.pid, "SIGKILL");
    site.close();
  });
  await expect.poll(() => /ws:\S+\s/.test(printed) && site.heard.length > 0, { timeout: 60_000 }).toBe(true);
  const real = new URL(/ws:\S+/.exec(printed)[0]);
  // With debugging allowed from within, Chrome has no pages for HTTP, and holds the handshake for its owner's yes.
  const gate = createServer((socket) =>
    socket
      .on("error", () => {})
      .once("data", (head) => {
        if (!String(head).startsWith(`GET ${real.pathname} `))
          return socket.end("HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n");
        const onward = connect(Number(real.port), "127.0.0.1").on("error", () => {});
        setTimeout(() => onward.write(head), 300);
        socket.pipe(onward).pipe(socket);
      }),
  );
  await new Promise((resolve) => gate.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void gate.close());
  mkdirSync(join(folder, "config/chromium"), { recursive: true });
  writeFileSync(join(folder, "config/chromium/DevToolsActivePort"), `${gate.address().port}\n${real.pathname}`);

  for (const address of ["auto", String(gate.address().port)]) {
    const browser = await attach(address);
    const context = await browser.defaultContext();
    const theirs = context.tabs.find(({ url }) => url === `${site.url}/`);
    const ours = await context.newTab();
    await ours.activate();
    await navigate(ours, `${site.url}/ours`);
    await ours.mouse.click(await centerOf(await findElement(ours.top, { css: "button" })));
    expect([
      await evaluate(ours.top, "document.title"),
      await evaluate(theirs.top, "document.visibilityState"),
    ]).toEqual(["true", "visible"]);
    await ours.bringToFront();
    await expect.poll(() => evaluate(theirs.top, "document.visibilityState"), { timeout: 20_000 }).toBe("hidden");
    await context.close();
    await browser.close();
  }
});
