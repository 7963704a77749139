import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openTerminal } from "../src/index.ts";
import { sequenceOf } from "../src/keys.ts";

const PATIENT = { timeoutMs: 60_000 };
const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const isInstalled = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
const isAlive = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);

async function open({ bashrc = "", ...options } = {}) {
  const home = mkdtempSync(join(tmpdir(), "itb-terminal-test-"));
  writeFileSync(join(home, ".bashrc"), bashrc);
  const terminal = await openTerminal({
    shell: "bash",
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home },
    ...options,
  });
  onTestFinished(async () => {
    await terminal.close();
    rmSync(home, { recursive: true });
  });
  return Object.assign(terminal, { home, run: (line) => terminal.submit(line, PATIENT) });
}

test.each(["bash", "sh", "zsh", "fish"].filter(isInstalled))("%s tells how each command ended", async (shell) => {
  const terminal = await open({ shell });
  expect(await terminal.run("test -t 0 && printf 'a\\033[31mb\\033[0m é\\n'")).toEqual({
    exitCode: 0,
    prompt: undefined,
    output: "ab é",
  });
  expect((await terminal.run("sh -c 'sleep 0.3; exit 3'")).exitCode).toBe(3);
  expect(await terminal.run("echo one\nsh -c 'echo two; exit 4'")).toMatchObject({
    exitCode: 4,
    output: expect.stringMatching(/one.*two$/s),
  });
  expect((await terminal.run("exit 5")).exitCode).toBe(5);
  await expect(terminal.type("more")).rejects.toMatchObject({ code: "ended" });
});

test.each(["$ ", ""])("a prompt %j that is slow to come is no part of a command's output", async (prompt) => {
  const terminal = await open({ bashrc: `PS1='${prompt}'; PROMPT_COMMAND='sleep 0.4'` });
  expect((await terminal.run("printf one")).output).toBe("one");
  expect((await terminal.run("echo two")).output).toBe("two");
  expect((await terminal.run("seq 60; printf last")).output).toMatch(/^1\n.*\n60\nlast$/s);
});

test("the screen is the last rows, and the text has them all, unwrapped", async () => {
  const terminal = await open({ columns: 40, rows: 10 });
  const { output } = await terminal.run("seq -f 'row%03g' 200; printf '%070d\\n' 7");
  expect(output.split("\n")).toHaveLength(201);
  expect(terminal.screen().text).toMatch(/^row19\d\n.*row200\n0{69}7\n/s);
  expect(terminal.text()).toContain("row001\nrow002");
});

test("a command that takes longer goes on, and can be interrupted", async () => {
  const terminal = await open();
  expect((await terminal.submit("sh -c 'echo $((6*7)); exec sleep 300'", { timeoutMs: 200 })).exitCode).toBeUndefined();
  await eventually(() => terminal.text()).toContain("42");
  await terminal.press("Control+c");
  await eventually(() => terminal.screen().text).toMatch(/\^C\n.*[#$]$/s);
  expect((await terminal.run("echo $?")).output).toBe("130");
});

test("a line that is typed ahead does not get the status of the command before it", async () => {
  const terminal = await open();
  await terminal.submit("sleep 0.5; (exit 3)", { timeoutMs: 0 });
  expect((await terminal.run("sleep 0.5; (exit 4)")).exitCode).not.toBe(3);
});

test("a line that the shell has yet to read is not taken for a question", async () => {
  const terminal = await open();
  await terminal.type("sleep 0.5; (exit 3)");
  await eventually(() => terminal.text()).toContain("(exit 3)");
  process.kill(terminal.pid, "SIGSTOP");
  const { prompt } = await terminal.submit("", { timeoutMs: 800 });
  process.kill(terminal.pid, "SIGCONT");
  expect(prompt).toBeUndefined();
});

test("output cannot pass for the end of a command", async () => {
  const terminal = await open();
  expect((await terminal.run("printf '\\033]133;D;0\\007'; sleep 0.4; false")).exitCode).toBe(1);
});

test("a password, a question and an open quote each end the wait", async () => {
  const terminal = await open();
  const asked = await terminal.run(
    "read -sp 'Word: ' word; read -p 'Sure? ' answer; echo $(printf $word | wc -c) $answer",
  );
  expect(asked.prompt).toEqual({ type: "password", text: "Word:" });
  expect(await terminal.passwordPrompt()).toBe("Word:");
  expect((await terminal.run("avocet")).prompt).toMatchObject({ type: "input" });
  expect(await terminal.run("yes")).toMatchObject({ exitCode: 0, output: "6 yes" });
  expect(terminal.text()).not.toContain("avocet");
  expect((await terminal.run("echo 'open")).prompt.type).toBe("continuation");
  expect(await terminal.run("shut!'")).toMatchObject({ exitCode: 0, output: "open\nshut!" });
});

test("a REPL answers line by line, and its end is the command's", async () => {
  const terminal = await open();
  expect((await terminal.run(process.execPath)).prompt).toEqual({ type: "input", text: ">" });
  await terminal.run("let knots = 6");
  await terminal.run("'speed' + knots * 7");
  await eventually(() => terminal.screen().text).toMatch(/'speed42'\n>$/);
  expect((await terminal.run("process.exit(9)")).exitCode).toBe(9);
});

test("a full-screen editor is driven by keys, and gives the screen back", async () => {
  const terminal = await open();
  writeFileSync(join(terminal.home, "note"), "first\nsecond\n");
  await terminal.run("echo before; vim -u NONE -N -n note");
  await eventually(() => terminal.screen()).toMatchObject({
    isFullScreen: true,
    text: expect.stringMatching(/^first\nsecond\n~/),
  });
  await terminal.press("ArrowDown", "A");
  await terminal.type(" mate");
  await terminal.press("Escape");
  await terminal.run(":wq");
  await eventually(() => terminal.screen()).toMatchObject({
    isFullScreen: false,
    text: expect.stringContaining("\nbefore"),
  });
  expect(readFileSync(join(terminal.home, "note"), "utf8")).toBe("first\nsecond mate\n");
});

test("a flood of output, and input that is not read, hold nothing up", async () => {
  const flooded = await open({ command: "yes", scrollback: 100 });
  await eventually(() => flooded.screen().rowsAbove).toBe(100);
  const deaf = await open({ command: "stty raw; echo ready; sleep 300" });
  await eventually(() => deaf.text()).toContain("ready");
  await deaf.type("x".repeat(1 << 20));
  await Promise.all([flooded.close(), deaf.close()]);
  expect([isAlive(flooded.pid), isAlive(deaf.pid)]).toEqual([false, false]);
});

const STUBBORN = `(trap '' HUP TERM; exec sleep 300) & echo $! > pids; ${isInstalled("setsid") ? "setsid" : "nohup"} sh -c 'echo $$ >> pids; exec sleep 300' &`;
const pidsIn = async (folder) => {
  const read = () => (existsSync(join(folder, "pids")) ? readFileSync(join(folder, "pids"), "utf8").match(/\d+/g) : []);
  await eventually(read).toHaveLength(2);
  return read();
};

test("closing ends what ignores a hang-up, and what has left the session", async () => {
  const terminal = await open();
  await terminal.run(STUBBORN);
  const pids = [terminal.pid, ...(await pidsIn(terminal.home))];
  expect(pids.filter(isAlive)).toEqual(pids);
  await terminal.close();
  expect(pids.filter(isAlive)).toEqual([]);
});

test("nothing outlives a caller that is killed", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "itb-terminal-test-"));
  const entry = new URL("../dist/index.js", import.meta.url);
  const script = `import { openTerminal } from "${entry}"; await openTerminal({ shell: "sh", command: ${JSON.stringify(`${STUBBORN} wait`)} }); console.log("open");`;
  const caller = spawn(process.execPath, ["--input-type=module", "-e", script], { cwd });
  onTestFinished(() => {
    caller.kill("SIGKILL");
    rmSync(cwd, { recursive: true });
  });
  await new Promise((resolve) => caller.stdout.once("data", resolve));
  const pids = await pidsIn(cwd);
  caller.kill("SIGKILL");
  await eventually(() => pids.filter(isAlive)).toEqual([]);
});

test("what cannot work is refused, with its cause", async () => {
  await expect(openTerminal({ cwd: "/no/such/folder" })).rejects.toMatchObject({ code: "no_file" });
  await expect(openTerminal({ shell: "no-such-shell" })).rejects.toMatchObject({ code: "no_file" });
  await expect(openTerminal({ columns: 0 })).rejects.toMatchObject({ code: "usage" });
  const terminal = await open({ command: "cat" });
  await expect(terminal.type("x".repeat(5000))).rejects.toMatchObject({ code: "usage" });
  await expect(terminal.press("a", "Hyper+q")).rejects.toMatchObject({ code: "usage" });
  expect(terminal.text()).toBe("");
});

test.each([
  ["Control+c", "\x03"],
  ["Control+Space", "\0"],
  ["Alt+b", "\x1bb"],
  ["Shift+Tab", "\x1b[Z"],
  ["ArrowUp", "\x1b[A"],
  ["Control+ArrowLeft", "\x1b[1;5D"],
  ["F1", "\x1bOP"],
  ["PageDown", "\x1b[6~"],
  ["+", "+"],
])("%s is sent as an xterm sends it", (chord, sequence) => {
  expect(sequenceOf(chord, false)).toBe(sequence);
});
