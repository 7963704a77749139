import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { connectMcp, connectMcpAs } from "./client.ts";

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
  expect(
    tools
      .filter(({ annotations }) => annotations?.readOnlyHint)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["fetch", "find", "read", "screenshot", "wait"]);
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

test("schemas survive a strict converter, and harmless tools say so", async () => {
  const { tools } = await (await connect({}, "--tools", "all")).client.listTools();
  const isPlain = ({ type, anyOf, items, additionalProperties }) =>
    anyOf
      ? anyOf.every(isPlain)
      : type === "array"
        ? isPlain(items)
        : type === "object"
          ? additionalProperties
          : typeof type === "string";
  const options = tools.flatMap(({ name, inputSchema }) =>
    Object.entries(inputSchema.properties).map(([key, schema]) => [`${name}.${key}`, schema]),
  );
  expect(options.filter(([, schema]) => !isPlain(schema))).toEqual([]);
  const hints = Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations?.destructiveHint]));
  expect([hints.start, hints.image, hints.cursor]).toEqual([false, false, undefined]);
  const signedIn = (await (await connect({}, "--profile", "mine")).client.listTools()).tools;
  const isOpen = (list) => list.find(({ name }) => name === "navigate").annotations.openWorldHint;
  expect([isOpen(tools), isOpen(signedIn)]).toEqual([false, undefined]);
});

test("empty options are unused, JSON may come as text, a long call sends progress, and no answer is huge", async () => {
  const { call } = await connect({}, "--tools", "all");
  await call("start", { url: site.url, name: "", allow_domains: [] });
  await call("fill", { values: '{"who":"Ada"}', inside: "", session: "" });
  expect((await call("cursor", { id: "go", label: "", selector: "", click: true })).text).toContain("Booked for Ada");
  expect((await call("input", { id: "who", text: "" })).report.value).toBe("");
  const onprogress = vi.fn();
  await call("wait", { text: "Never", timeout: 6 }, { onprogress });
  expect(onprogress).toHaveBeenCalled();
  for (const source of ['"x".repeat(1e6)', "Array.from({ length: 1e5 }, (_, n) => ({ n }))"]) {
    const { text, report } = await call("eval", { source });
    expect(Math.max(text.length, JSON.stringify(report).length)).toBeLessThan(50_000);
    expect(report).toMatchObject({ truncated: true, note: expect.stringContaining("max_chars") });
  }
});

test("--brief answers in text alone, and opens one session when calls need it", async () => {
  const { call, itb } = await connect({}, "--brief");
  const [opened, done] = await Promise.all([
    call("navigate", { url: site.url }),
    call("do", { steps: ["type who Bo", "click Book"] }),
  ]);
  expect(opened.text).toMatch(/^ok\n.*\[go "Book"\]/s);
  expect([done.text.includes("Booked for Bo"), done.report]).toEqual([true, undefined]);
  expect((await call("image", { max_size: 50 })).content.map(({ type }) => type)).toEqual(["text", "image"]);
  expect(await call("click", { target: "Nope", timeout: 0 })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/^not_found: /),
  });
  expect((await itb.ok("list")).sessions).toHaveLength(1);
});

test("a client that would show structuredContent in place of the text gets none", async () => {
  const itb = new Itb();
  const { call, client } = await connectMcpAs("codex-mcp-client", itb);
  onTestFinished(() => client.close().then(() => itb.close()));
  expect(await call("screenshot")).toMatchObject({ text: expect.stringContaining("no_session"), report: undefined });
});
