import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { APP, Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";

const itb = new Itb();
const site = await serve({
  "/": `<input id="code"><p id="echo" style="width:9ch;overflow:hidden;font-family:monospace"></p>`,
});
afterAll(() => itb.close().then(site.close));

const recordPath = (id) => join(itb.env.ITB_HOME, "sessions", `${id}.json`);
const recordOf = (id) => JSON.parse(readFileSync(recordPath(id), "utf8"));
const inShell = (script, ...args) =>
  spawnSync("sh", ["-c", script, "sh", ...itb.commandLine(args)], { cwd: itb.folder, env: itb.env, encoding: "utf8" });

test("a secret is masked under any key, as a number, as a key, and in part", async () => {
  const page = await itb.start(site.url);
  const env = { ITB_SECRET_OTP: "481516", ITB_SECRET_KEY: "sk-9f8e7d6c5b4a39281706" };
  await itb.raw(["do", page.id, "type code {{secret:OTP}}", "type code {{secret:KEY}}"], { env });
  const source = `({ code: "481516", data: { tag: "481516", kind: 481516 }, [code.value]: code.value.slice(6, 18) })`;
  expect(await page.eval(source)).toEqual({
    code: "{{secret:OTP}}",
    data: { tag: "{{secret:OTP}}", kind: "{{secret:OTP}}" },
    "{{secret:KEY}}": "{{secret:KEY}}",
  });
  await page.ok("stop");
});

test("a session outlives the clearing of the temporary folder", async () => {
  const page = await itb.start(site.url);
  rmSync(recordOf(page.id).details.socket);
  await vi.waitFor(
    async () => expect((await itb.ok("list")).sessions).toMatchObject([{ url: `${site.url}/` }]),
    20_000,
  );
  expect(await page.eval("1 + 1")).toBe(2);

  for (const args of [["eval", page.id, "1"], ["list"]]) {
    const { status, stderr } = inShell('"$@" > /dev/full', ...args);
    expect([status, JSON.parse(stderr).code]).toEqual([1, "no_file"]);
  }
  const { status, stderr } = inShell('mkdir gone && cd gone && rmdir ../gone && "$@"', "eval", page.id, "1");
  expect([status, JSON.parse(stderr).message]).toEqual([1, "The working folder has been deleted."]);
  await page.ok("stop");
});

test("stop never signals a stranger that has a dead host's number", async () => {
  const page = await itb.start("--name", "old");
  const { process_start: _, ...record } = recordOf(page.id);
  await page.ok("stop");
  const stranger = spawn("sleep", ["60"]);
  onTestFinished(() => stranger.kill());
  writeFileSync(recordPath(page.id), JSON.stringify({ ...record, pid: stranger.pid }));
  await itb.ok("stop", "old");
  expect(readFileSync(`/proc/${stranger.pid}/stat`, "utf8")).toMatch(/\(sleep\) [SR]/);
  expect((await itb.ok("list")).sessions).toEqual([]);
});

test("a missing temporary folder is named as the cause", async () => {
  const { stderr } = await itb.raw(["start"], { env: { TMPDIR: join(itb.folder, "none") } });
  expect(JSON.parse(stderr)).toMatchObject({ code: "no_file", hint: expect.stringContaining("TMPDIR") });
});

test("an uncaught error of the library is a readable trace", () => {
  const script = itb.file(
    "slip.mjs",
    `import { connect } from ${JSON.stringify(join(APP, "dist/library.mjs"))};\nawait connect("none");`,
  );
  const { stderr } = spawnSync(process.execPath, [script], { env: itb.env, encoding: "utf8" });
  expect(stderr).toMatch(/There is no session "none"[\s\S]*slip\.mjs:2/);
  expect(Math.max(...stderr.split("\n").map((line) => line.length))).toBeLessThan(300);
});

test("the shell completes commands, options and their values", () => {
  mkdirSync(itb.env.ITB_HOME, { recursive: true });
  const [program, ...words] = itb.commandLine(["--get-yargs-completions", "itb"]);
  const env = { ...itb.env, SHELL: "/bin/bash" };
  const complete = (...typed) => execFileSync(program, [...words, ...typed], { env, encoding: "utf8" }).split("\n");
  expect(complete("scr")).toEqual(expect.arrayContaining(["screenshot", "scroll"]));
  expect(complete("click", "work", "--do")).toContain("--double");
  expect(complete("start", "--browser", "")).toContain("firefox");
  expect(execFileSync(program, [words[0], "completion"], { env, encoding: "utf8" })).toContain("complete -o");
});
