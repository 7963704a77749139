import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";

export const SOON = { timeout: 60_000, interval: 100 };
export const QUIET_CHROMIUM = [
  ...["--headless", "--no-first-run", "--disable-background-networking", "--disable-component-update"],
  ...["--disable-sync", "--disable-gpu", ...(process.getuid() ? [] : ["--no-sandbox"])],
];

const fromProc = (pid, file) => {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
};
const statusOf = (pid) => fromProc(pid, "stat").split(") ").at(-1).split(" ");
const everyProcess = () => readdirSync("/proc").map(Number).filter(Boolean);

const commandOf = (pid) => fromProc(pid, "cmdline").replaceAll("\0", " ");
export const isRunning = (pid) => !["", "Z", "X"].includes(statusOf(pid)[0]);

function descendants(pid) {
  const parents = everyProcess().map((each) => [each, Number(statusOf(each)[1])]);
  const below = (parent) => parents.flatMap(([child, its]) => (its === parent ? [child, ...below(child)] : []));
  return below(pid);
}

export function signal(pids, name = "SIGKILL") {
  for (const pid of [pids].flat()) {
    try {
      process.kill(pid, name);
    } catch {
      // It has ended already.
    }
  }
}

export const browserOf = (host) => descendants(host).filter((pid) => !commandOf(pid).startsWith("/bin/sh -c"));
export const tabsOf = (host) => descendants(host).filter((pid) => /--type=renderer|-isForBrowser/.test(commandOf(pid)));

/** A command line with a temporary folder of its own, by which all that it leaves behind can be found. */
class WatchedItb extends Itb {
  temporary = join(this.folder, "t");

  constructor(options) {
    super(options);
    mkdirSync(this.temporary);
    this.env.TMPDIR = this.temporary;
  }

  leftovers() {
    const isOurs = (pid) => isRunning(pid) && (commandOf(pid) + fromProc(pid, "environ")).includes(this.temporary);
    const processes = everyProcess().filter(isOurs);
    return [...processes.map((pid) => commandOf(pid).slice(0, 100)), ...readdirSync(this.temporary)];
  }

  expectNothingLeft() {
    return expect.poll(() => this.leftovers(), SOON).toEqual([]);
  }

  async close() {
    await this.raw(["pool", "stop", "--all"]);
    await super.close();
  }
}

const html = (response, body, headers = {}) =>
  response.writeHead(200, { "content-type": "text/html;charset=utf-8", ...headers }).end(`<!doctype html>${body}`);

/** `/login?NAME` signs in, and `/me` shows the name from the cookie and from local storage. */
const accountPages = () => ({
  "/login": (request, response) => {
    const name = request.url.split("?")[1];
    html(response, `<script>localStorage.user="${name}"</script>`, {
      "set-cookie": `sid=${name}; HttpOnly; Max-Age=999`,
    });
  },
  "/me": (request, response) => {
    const name = /sid=(\w+)/.exec(request.headers.cookie)?.[1];
    html(response, `<p id="me">${name}/</p><script>me.append(String(localStorage.user))</script>`);
  },
  "/silent": () => {},
});
export const NOBODY = "undefined/undefined";
export const whoIs = (session) => session.eval("me.textContent");

/** A command line and two sites for the tests of one `describe`. */
export function world(options) {
  const made = { itb: undefined, site: undefined, other: undefined };
  beforeAll(async () => {
    made.itb = new WatchedItb(options);
    made.site = await serve(accountPages());
    made.other = await serve(accountPages(), { host: "localhost" });
  });
  afterAll(async () => {
    await made.itb.close();
    made.site.close();
    made.other.close();
  });
  return made;
}

/** Starts a program for this test, and resolves once it has printed the pattern. */
export function runBeside(program, args, pattern, env = {}) {
  const child = spawn(program, args, { detached: true, env: { ...process.env, ...env } });
  onTestFinished(() => signal(-child.pid, program === "Xvfb" ? "SIGTERM" : "SIGKILL"));
  let output = "";
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", () => reject(new Error(`${program} ended: ${output}`)));
    const take = (text) => {
      output += text;
      const found = pattern.exec(output)?.[1];
      if (found) resolve({ pid: child.pid, found });
    };
    child.stdout.on("data", take);
    child.stderr.on("data", take);
  });
}
