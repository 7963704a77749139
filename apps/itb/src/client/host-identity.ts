import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isAlive } from "@itb/session-store";
import type { StoredSession } from "../protocol/messages.ts";

const ASK_LIMIT_MS = 10_000;

/** The program and arguments that tell a process's command line, on a system without /proc. */
function commandLineQuery(pid: number, platform: string): [string, string[]] {
  if (platform !== "win32") return ["ps", ["-ww", "-o", "command=", "-p", String(pid)]];
  return [
    "powershell.exe",
    ["-NoProfile", "-Command", `(Get-CimInstance Win32_Process -Filter ProcessId=${pid}).CommandLine`],
  ];
}

function commandLineOf(pid: number): string {
  try {
    if (process.platform === "linux") return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    const [program, args] = commandLineQuery(pid, process.platform);
    return execFileSync(program, args, { encoding: "utf8", timeout: ASK_LIMIT_MS, windowsHide: true });
  } catch {
    return "";
  }
}

/** Whether the record's process number surely still is a host of this home. A number is given out again. */
export function isOwnHost(record: StoredSession, home: string): boolean {
  if (!isAlive(record)) return false;
  if (record.process_start !== undefined) return true;
  const commandLine = commandLineOf(record.pid);
  return commandLine.includes("host.cjs") && commandLine.includes(home);
}
