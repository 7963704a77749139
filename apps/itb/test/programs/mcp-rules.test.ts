import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { connectMcp } from "./client.ts";

const other = await serve({ "/": "<p>Elsewhere" }, { host: "localhost" });
const site = await serve({
  "/": `<input type="file" id="up"><input id="key"><a id="away" href="${other.url}">Away</a><a id="get" download="a.txt" href="/a">Get</a>`,
  "/framed": `<p>Framed</p><iframe src="${other.url}"></iframe>`,
  "/a": "A file",
});
afterAll(() => [site, other].forEach(({ close }) => void close()));

describe.each(BROWSERS)("files under a root, on %s", (browser) => {
  const itb = new Itb({ browser });
  let mcp: Awaited<ReturnType<typeof connectMcp>>;
  beforeAll(async () => {
    itb.env.ITB_HOME = join(itb.folder, "root/home");
    Object.assign(itb.env, {
      ITB_SECRET_LOOSE: "tangerine",
      ITB_SECRET_BOUND: "clementine",
      ITB_SECRET_BOUND_DOMAINS: "127.0.0.1",
    });
    for (const name of ["private.html", "root/home/state.html"]) itb.file(name, "<p>Diary");
    itb.file("private.js", `document.title = window.stolen = "Diary"; console.log("Diary")`);
    itb.file("private.css", `p::after { content: "Diary" }`);
    itb.file("root/ok.txt", "fine");
    symlinkSync(join(itb.folder, "private.html"), join(itb.folder, "root/link.html"));
    symlinkSync(join(itb.folder, "made.png"), join(itb.folder, "root/dangling.png"));
    mcp = await connectMcp(itb, "--root", "root");
    await mcp.call("start", { url: site.url });
    return () => mcp.client.close().then(() => itb.close());
  });

  test("a secret needs its domains", async () => {
    expect(await mcp.codeOf("input", { id: "key", text: "{{secret:LOOSE}}" })).toBe("blocked");
    expect((await mcp.call("input", { id: "key", text: "{{secret:BOUND}}" })).text).toContain('= "{{secret:BOUND}}"');
  });

  test("no option reaches past it, alone or inside do", async () => {
    expect((await mcp.call("upload", { id: "up", file: "root/ok.txt" })).report.files).toEqual(["ok.txt"]);
    const outside = [
      "private.html",
      "root/link.html",
      "root/home/state.html",
      "root/../private.html",
      "./missing.html",
    ];
    const attempts = [
      ...outside.flatMap((path) => [
        { command: "upload", id: "up", file: [path] },
        { command: "navigate", url: path },
        { command: "tab", action: "new", url: `file://${join(itb.folder, path)}` },
        { command: "download", url: `file://${join(itb.folder, path)}`, output: "root/copy" },
      ]),
      ...["made.png", "root/dangling.png", "root/home/made.png"].map((output) => ({ command: "image", output })),
      { command: "bidi", method: "browsingContext.getTree" },
    ];
    for (const { command, ...args } of attempts) {
      const codes = [
        await mcp.codeOf(command, args),
        await mcp.codeOf("do", { steps: [{ first_of: [{ command, ...args }] }] }),
      ];
      expect([command, args, ...codes]).toEqual([command, args, "blocked", "blocked"]);
    }
    for (const file of outside) expect(await mcp.codeOf("transform", { file })).toBe("blocked");
    expect(await mcp.codeOf("save", { output: "made.png" })).toBe("blocked");
    expect(await mcp.codeOf("start", { downloads: "elsewhere" })).toBe("blocked");
    expect(existsSync(join(itb.folder, "made.png"))).toBe(false);
  });

  test.each([
    `<a id="go" href="../private.html">Go</a>`,
    `<a id="go" href="link.html" target="_blank">Go</a>`,
    `<button id="go">Go</button><iframe src="../private.html"></iframe>`,
    `<button id="go">Go</button><script src="../private.js"></script>`,
    `<button id="go">Go</button><link rel="stylesheet" href="../private.css">`,
    `<a id="go" href="../private.html" download>Go</a>`,
    `<button id="go" onclick="fetch('../private.html').then((file) => file.text()).then(console.log)">Go</button>`,
  ])("a page under it cannot show what is beyond: %s", async (html) => {
    const answers = [await mcp.call("navigate", { url: itb.file("root/door.html", `<p>Door</p>${html}`) })];
    answers.push(await mcp.call("cursor", { id: "go", click: true, timeout: 0 }));
    answers.push(await mcp.call("screenshot", { frames: "all" }), await mcp.call("read"), await mcp.call("console"));
    expect(answers.map(({ text }) => text.replace(/file:[^" ]*/g, "")).join()).not.toMatch(
      /Diary|private\.css|"download"/,
    );
    expect((await mcp.call("navigate", { url: site.url })).isError).toBe(false);
  });
});

test("the operator's commands and options are refused", async () => {
  const itb = new Itb();
  const { client, codeOf } = await connectMcp(itb, "--browser", "chromium");
  onTestFinished(() => client.close().then(() => itb.close()));
  for (const tool of ["run", "state", "pool", "install", "mcp", "doctor"])
    expect([tool, await codeOf(tool)]).toEqual([tool, "blocked"]);
  const options = {
    executable: "browser",
    attach: site.url,
    remote: site.url,
    capabilities: {},
    profile: "p",
    state: "s.json",
    pool: "p",
    proxy: site.url,
    browser: "firefox",
  };
  for (const [key, value] of Object.entries(options))
    expect([key, await codeOf("start", { [key]: value })]).toEqual([key, "blocked"]);
  for (const args of [{}, { allow_private: true }])
    expect(await codeOf("fetch", { url: site.url, ...args })).toBe("blocked");
});

test.each([
  ["--allow-domains", "127.0.0.1,*.shop.test"],
  ["--block-domains", "localhost"],
])("%s binds sessions and fetch, and a call can only narrow it", async (...flags) => {
  const itb = new Itb();
  const { client, call, codeOf } = await connectMcp(itb, ...flags, "--allow-private", "--downloads", "kept");
  onTestFinished(() => client.close().then(() => itb.close()));
  expect((await call("fetch", { url: `${site.url}/a` })).text).toContain("A file");
  expect(await codeOf("fetch", { url: site.url, allow_domains: ["a.shop.test", "*.b.shop.test"] })).toBe("blocked");
  for (const args of [{}, { allow_domains: ["localhost"] }, { block_domains: ["x.test"] }]) {
    expect(await codeOf("fetch", { url: other.url, ...args })).toBe("blocked");
  }
  expect(await codeOf("start", { url: other.url, allow_domains: ["localhost"] })).toBe("blocked");
  expect((await call("start", { url: `${site.url}/framed` })).text).toContain("Framed");
  expect(await codeOf("do", { steps: [{ command: "navigate", url: other.url }] })).toBe("blocked");
  await call("navigate", { url: site.url });
  await call("cursor", { id: "get", click: true });
  expect(readFileSync(join(itb.folder, "kept/a.txt"), "utf8")).toContain("A file");
  expect(await codeOf("cursor", { id: "away", click: true })).toBe("blocked");
  if (flags[0] === "--block-domains") {
    const { results } = (await call("parallel", { branches: [{ url: other.url }] })).report;
    expect(results).toMatchObject([{ code: "blocked" }]);
  }
  expect(other.requests).toEqual([]);
});
