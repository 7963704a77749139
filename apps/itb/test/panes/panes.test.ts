import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { APP, Itb } from "../support/itb.ts";
import { sharedStage } from "../support/stage.ts";

const isAlive = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);

async function terminalIn(page, ...args) {
  Object.assign(page.itb.env, { SHELL: "/bin/bash", NODE_REPL_HISTORY: "", ITB_SECRET_WORD: "tern-4417" });
  await page.ok("tab", "new", ...args);
  return (line, ...more) => page.ok("input", "-t", line, "--submit", "--wait-timeout", 60, ...more);
}

describe("tabs that are not web pages", () => {
  const stage = sharedStage();

  test("a shell reports each command's status and output, in its caller's environment", async () => {
    const { page, itb } = stage;
    itb.file("ship/.keep", "");
    itb.env.PORT_OF_CALL = "Narvik";
    const enter = await terminalIn(page, "--workdir", "ship", "--terminal");
    expect(await enter('echo "$PORT_OF_CALL/$(basename $PWD)/$ITB_SECRET_WORD"; (exit 3)')).toMatchObject({
      exit_code: 3,
      output: "Narvik/ship/",
    });
    await enter("seq -f '<row%03g>' 100");
    expect(await page.see()).toMatch(/lines_above="\d+".*&lt;row100&gt;\n/s);
    expect(await page.text("read", "--focus", "row007")).toBe("<row007>\n");
    expect(await page.error("cursor", "-x", 1, "-y", 1)).toMatchObject({ code: "unsupported" });
  });

  test("a password prompt ends the wait, and what is typed or secret is not shown", async () => {
    const enter = await terminalIn(stage.page, "--terminal");
    const asked = await enter("read -sp 'Password: ' word; echo got $word {{secret:WORD}}");
    expect(asked).toMatchObject({ running: true, said: [{ kind: "prompt", type: "password", text: "Password:" }] });
    expect(await enter("avocet-19")).toMatchObject({ exit_code: 0, output: "got •••• {{secret:WORD}}" });
    expect(await stage.page.text("read")).not.toMatch(/avocet|tern/);
  });

  test("a REPL and a full-screen program work", async () => {
    const { page, itb } = stage;
    const enter = await terminalIn(page, "--terminal", process.execPath);
    await page.ok("wait", "--text", "Node.js", "--timeout", 60);
    await enter("'speed' + 6 * 7", "--wait-for", "speed42");
    itb.file("long.txt", Array.from({ length: 200 }, (_, index) => `entry${index}`).join("\n"));
    await terminalIn(page, "--terminal", "less long.txt");
    await page.ok("wait", "--text", "entry3", "--timeout", 60);
    await page.ok("key", "End", "--wait-for", "entry199", "--wait-timeout", 60);
    expect(await page.see()).toMatch(/cursor="30,\d+".*entry199/s);
    await page.ok("key", "q");
    await expect.poll(() => page.see(), { timeout: 60_000 }).toContain('exit_code="0"');
    expect(await page.error("key", "q")).toMatchObject({ code: "not_actionable" });
  });

  test("a server that is started in a terminal can be browsed, and ends with its tab", async () => {
    const { page, itb } = stage;
    itb.file(
      "server.cjs",
      `require("http").createServer((_, answer) => answer.end("Pier open")).listen(0, "127.0.0.1", function () { console.log(this.address().port, process.pid, "up"); });`,
    );
    await terminalIn(page, "--terminal", `'${process.execPath}' server.cjs`, "--wait-for", " up", "--wait-timeout", 60);
    const [port, pid] = (await page.text("read")).match(/\d+/g);
    const { id } = (await page.ok("tab", "list")).tabs.find((tab) => tab.active);
    await page.ok("tab", "new", `http://127.0.0.1:${port}/`);
    expect(await page.see()).toContain("Pier open");
    await page.ok("tab", "close", id);
    expect(isAlive(pid)).toBe(false);
  });

  test("a text file shows at its line, moves, and follows its changes", async () => {
    const { page, itb } = stage;
    const lines = Array.from({ length: 400 }, (_, index) => `entry ${index + 1} é`);
    const path = itb.file("papers/log.txt", Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le"));
    await page.ok("tab", "new", "--file", "papers/log.txt", "--line", 287);
    expect(await page.see()).toMatch(/lines="277-326" total_lines="400".*\n287: entry 287 é\n/s);
    expect(await page.ok("key", "End", "PageUp")).toMatchObject({ lines: "301-350" });
    expect(await page.ok("scroll", "-y", 0)).toMatchObject({ lines: "1-50" });
    appendFileSync(path, Buffer.from("Gale warning", "utf16le"));
    expect(await page.text("read", "--focus", "gale")).toBe("401: Gale warning\n");
    expect(await page.error("tab", "new", "--file", path, "--line", 999)).toMatchObject({ code: "not_found" });
  });

  test("a document reads as fetch reads it, a folder as its list, and the rest is refused", async () => {
    const { page, itb } = stage;
    itb.file("box/inner/.keep", "");
    execFileSync("pandoc", ["-o", join(itb.folder, "box/fares.docx")], {
      input: "# Fares\n\nDogs ride free.\n\n# Times\n\nHourly.",
    });
    await page.ok("tab", "new", "--file", "box/fares.docx");
    for (const args of [[], ["--focus", "dogs"]])
      expect(await page.text("read", ...args)).toBe(await itb.text("fetch", "box/fares.docx", ...args));
    await page.ok("tab", "new", "--file", "box");
    expect(await page.text("read")).toBe("inner/\nfares.docx\n");
    execFileSync("mkfifo", [join(itb.folder, "pipe")]);
    itb.file("noise.bin", Buffer.from([1, 0, 2, 0, 255, 0, 0, 3]));
    for (const [file, code] of [
      ["none", "no_file"],
      ["pipe", "bad_input"],
      ["noise.bin", "bad_input"],
    ]) {
      expect(await page.error("tab", "new", "--file", file)).toMatchObject({ code });
    }
  });

  test("without the native part, a terminal is unsupported", async () => {
    const bare = new Itb();
    onTestFinished(() => bare.close());
    cpSync(join(APP, "dist"), join(bare.folder, "dist"), { recursive: true });
    delete bare.env.NODE_PATH;
    bare.commandLine = (args) => [process.execPath, join(bare.folder, "dist/bin/itb.js"), ...args.map(String)];
    const page = await bare.start();
    expect(await page.error("tab", "new", "--terminal")).toMatchObject({
      code: "unsupported",
      message: expect.stringContaining("native part"),
    });
  });
});

test("on Deno a terminal works too, and nothing outlives its session", async () => {
  const itb = new Itb({ runtime: "deno" });
  onTestFinished(() => itb.close());
  const page = await itb.start();
  const enter = await terminalIn(page, "--terminal");
  expect((await enter("nohup sleep 300 & echo $$ $! > pids")).exit_code).toBe(0);
  const pids = readFileSync(join(itb.folder, "pids"), "utf8").match(/\d+/g);
  expect(pids.filter(isAlive)).toHaveLength(2);
  await page.ok("stop");
  await expect.poll(() => pids.filter(isAlive), { timeout: 60_000 }).toEqual([]);
});
