import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { connectMcp } from "./client.ts";

const FORM = `<input id="who"><button id="go" onclick="out.textContent='Booked for '+who.value">Book</button><p id="out"></p>`;
const site = await serve({ "/": FORM });
afterAll(site.close);

async function connect(options, ...flags) {
  const itb = new Itb(options);
  const mcp = await connectMcp(itb, ...flags);
  onTestFinished(() => mcp.client.close().then(() => itb.close()));
  return { itb, ...mcp };
}

const hasEnded = (pid) => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 20_000);

test("the default tools cost at most 3,000 tokens, and rarer ones come with a flag", async () => {
  const { tools } = await (await connect({})).client.listTools();
  expect(encode(JSON.stringify({ tools })).length).toBeLessThanOrEqual(3000);
  const names = tools.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["start", "screenshot", "cursor", "input", "do", "fetch", "stop"]));
  expect(tools.filter(({ annotations }) => annotations?.readOnlyHint).map(({ name }) => name)).toEqual([
    "screenshot",
    "read",
    "find",
    "wait",
    "fetch",
  ]);
  const all = (await (await connect({}, "--tools", "all")).client.listTools()).tools;
  const words = all.flatMap(({ name, inputSchema }) => [name, ...Object.keys(inputSchema.properties)]);
  expect([names.includes("eval"), words.includes("eval")]).toEqual([false, true]);
  for (const word of "run mcp bidi install state executable attach remote capabilities profile proxy allow_private".split(
    " ",
  )) {
    expect(words).not.toContain(word);
  }
});

test.each([
  [["--tools", "evl"], "usage"],
  [["--root", "nowhere"], "no_file"],
  [["--allow-domains", "https://a.test"], "usage"],
])("the server does not start with %j", async (flags, code) => {
  const itb = new Itb();
  onTestFinished(() => itb.close());
  expect((await itb.error("mcp", ...flags)).code).toBe(code);
});

test.each(["node", "deno"])(
  "on %s, a task takes one call a step, and its session ends with the server",
  async (runtime) => {
    const { call, client, codeOf } = await connect({ runtime });
    expect(await codeOf("screenshot")).toBe("no_session");
    const [started] = await Promise.all([
      call("start", { url: site.url }),
      call("input", { id: "who", text: "Ada", label: null }),
    ]);
    expect(started.text).toContain('[go "Book"]');
    const clicked = await call("cursor", { id: "go", click: true });
    expect(clicked.text).toMatch(/^\{"status":"success".*\}\n.*Booked for Ada/s);
    expect(clicked.report.snapshot).toContain("Booked for Ada");
    expect(await call("cursor", { id: "nope", timeout: 0 })).toMatchObject({
      isError: true,
      report: { code: "not_found" },
    });
    expect((await call("cursor", { clik: true })).report.hint).toContain("drag_to");
    const steps = await call("do", { steps: [{ command: "image", max_size: 50 }, { command: "screenshot" }] });
    expect(steps.content.map(({ type }) => type)).toEqual(["text", "image"]);
    expect(steps.report.results[1].snapshot).toContain("[who field");
    await expect(call("wait", { text: "Never", timeout: 600 }, { timeout: 200 })).rejects.toThrow(/timed out/);
    expect((await call("read")).text).toContain("Booked for Ada");
    await client.close();
    await hasEnded(started.report.pid);
  },
);

test("a server sees only its own sessions, which end even if it is killed", async () => {
  const { itb, call, codeOf, pid } = await connect({});
  await itb.start("--name", "theirs");
  const { report } = await call("start", { name: "one" });
  for (const tool of ["screenshot", "stop"]) expect(await codeOf(tool, { session: "theirs" })).toBe("no_session");
  await call("fork", { name: "two" });
  expect((await call("screenshot")).report).toMatchObject({ code: "usage", hint: expect.stringContaining("two") });
  await call("stop", { session: "one" });
  expect((await call("list")).report.sessions.map(({ name }) => name)).toEqual(["two"]);
  expect((await call("screenshot")).isError).toBe(false);
  process.kill(pid, "SIGKILL");
  await hasEnded(report.pid);
  expect((await itb.ok("list")).sessions.map(({ name }) => name)).toEqual(["theirs"]);
});
