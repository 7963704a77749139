import { readFileSync } from "node:fs";
import type { SessionRecord } from "./lookup.ts";

/** The state and start time from Linux's /proc. */
function statusOf(pid: number): { state?: string; start?: string } {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { state: fields[0], start: fields[19] };
  } catch {
    return {};
  }
}

export function processStart(pid: number): string | undefined {
  return statusOf(pid).start;
}

/** Whether the very process that the record names still runs, and has not marked the session as ended. */
export function isAlive({
  pid,
  process_start,
  ended,
}: Pick<SessionRecord, "pid" | "process_start" | "ended">): boolean {
  if (ended) return false;
  try {
    process.kill(pid, 0);
  } catch {
    // Also where it is another user's process, which then is not ours.
    return false;
  }
  const { state, start } = statusOf(pid);
  return state !== "Z" && state !== "X" && (!start || !process_start || start === process_start);
}
