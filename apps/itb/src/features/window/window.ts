import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isAlive, makePrivateFolder } from "@itb/session-store";
import { runHost } from "../../client/host-process.ts";
import { requestTicket } from "../../core/person/ticket.ts";
import { homeOf } from "../../protocol/store.ts";
import { runningWindow, windowStore } from "../../protocol/window.ts";
import { defineLocal } from "../../spec/command.ts";
import { flag } from "../../spec/options.ts";

const STOP_LIMIT_MS = 5000;

interface WindowReport {
  url?: string;
  pid?: number;
  /** False if no browser could be started; the person then opens `url` by hand. */
  opened?: boolean;
  stopped?: boolean;
}

async function startWindow(home: string, folder: string): Promise<{ url: string; pid: number }> {
  const running = runningWindow(home);
  if (running) return { url: running.details.url, pid: running.pid };
  return runHost(fileURLToPath(new URL("./window.mjs", import.meta.url)), makePrivateFolder(home), folder);
}

async function stopWindow(home: string): Promise<boolean> {
  const record = runningWindow(home);
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    if (!record || !isAlive(record)) break;
    process.kill(record.pid, signal);
    for (const end = Date.now() + STOP_LIMIT_MS; isAlive(record) && Date.now() < end; ) await sleep(10);
  }
  windowStore(home).prune();
  return record !== undefined;
}

async function openInBrowser(url: string): Promise<boolean> {
  const { DISPLAY, WAYLAND_DISPLAY, BROWSER, WSL_DISTRO_NAME } = process.env;
  if (process.platform === "linux" && !(DISPLAY || WAYLAND_DISPLAY || BROWSER || WSL_DISTRO_NAME)) return false;
  const { default: open } = await import("open");
  await open(await requestTicket(url));
  return true;
}

export const windowCommand = defineLocal({
  name: "window",
  summary: "Opens the page in which a person watches every session, takes over, comments and approves.",
  examples: ["window", "window --no-open", "window --stop"],
  options: { no_open: flag("Only print its address"), stop: flag("End it; sessions go on") },
  async run({ no_open, stop }, call): Promise<WindowReport> {
    const home = homeOf(call);
    if (stop) return { stopped: await stopWindow(home) };
    const { url, pid } = await startWindow(home, call.cwd);
    return { url, pid, opened: no_open ? undefined : await openInBrowser(url).catch(() => false) };
  },
});
