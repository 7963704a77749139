import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const APP = fileURLToPath(new URL("../../", import.meta.url));
export const FIXTURES = join(APP, "../../fixtures");
/** ITB_TEST_BROWSERS names the browsers of every test; CI leaves it unset. */
const NAMED_BROWSERS = process.env.ITB_TEST_BROWSERS?.split(",");
export const BROWSERS = NAMED_BROWSERS ?? ["chromium", "firefox"];
/** For long tests of what lies above the driver. With both browsers, CI would pass its 20 minutes. */
export const MAIN_BROWSERS = NAMED_BROWSERS ?? ["chromium"];

const { bin } = JSON.parse(readFileSync(join(APP, "package.json"), "utf8"));

function denoPath() {
  const launcher = createRequire(join(APP, "../../package.json")).resolve("deno/bin.cjs");
  return execFileSync(process.execPath, [launcher, "eval", "console.log(Deno.execPath())"], {
    encoding: "utf8",
  }).trim();
}

/** The built command line, run as a user does: one process a call, with a folder and an ITB_HOME of its own. */
export class Itb {
  folder = mkdtempSync(join(tmpdir(), "test-itb-"));
  env;
  runtime;

  constructor({ browser = "chromium", runtime = "node" } = {}) {
    const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
    this.env = { ...inherited, ITB_HOME: join(this.folder, "home"), ITB_BROWSER: browser };
    this.runtime = runtime === "deno" ? [denoPath(), "run", "-A"] : [process.execPath];
  }

  /** `args[0]` is a command, or an executable such as itb_start. */
  commandLine(args) {
    const [first, ...rest] = args.map(String);
    return [...this.runtime, ...(first in bin ? [join(APP, bin[first])] : [join(APP, bin.itb), first]), ...rest];
  }

  spawn(args, { env = {} } = {}) {
    const [program, ...words] = this.commandLine(args);
    return spawn(program, words, { cwd: this.folder, env: { ...this.env, ...env } });
  }

  raw(args, { env = {}, input = "" } = {}): Promise<{ stdout: string; stderr: string; exit: number | null }> {
    const child = this.spawn(args, { env });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    child.stdin.on("error", () => {}).end(input);
    return new Promise((resolve, reject) =>
      child.on("error", reject).on("close", (exit) => resolve({ ...output, exit })),
    );
  }

  /** Standard output of a call that must succeed. */
  async text(...args) {
    const { stdout, stderr, exit } = await this.raw(args);
    if (exit !== 0) throw new Error(`itb ${args.join(" ").slice(0, 200)} exited ${exit}: ${stderr}`);
    return stdout;
  }

  /** The report of a call that must succeed, with its snapshot if it took one. */
  async ok(...args) {
    return JSON.parse(await this.text(...args, "--json"));
  }

  /** The error of a call that must fail, with its `exit` status. */
  async error(...args) {
    const { stdout, stderr, exit } = await this.raw(args);
    if (exit === 0) throw new Error(`itb ${args.join(" ").slice(0, 200)} should have failed: ${stdout}`);
    return { ...JSON.parse(stderr.trim().split("\n").at(-1)), exit };
  }

  async start(...args) {
    const { session_id, pid } = await this.ok("start", ...args);
    return new Session(this, session_id, pid);
  }

  file(name, content) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  async close() {
    await this.raw(["stop", "--all"]);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export class Session {
  itb;
  id;
  pid;

  constructor(itb, id, pid) {
    this.itb = itb;
    this.id = id;
    this.pid = pid;
  }

  ok = (command, ...args) => this.itb.ok(command, this.id, ...args);
  text = (command, ...args) => this.itb.text(command, this.id, ...args);
  error = (command, ...args) => this.itb.error(command, this.id, ...args);
  see = (...args) => this.text("screenshot", ...args);
  click = (id, ...args) => this.ok("cursor", "--click", "--id", id, ...args);
  eval = async (source) => (await this.ok("eval", source)).value;
}
