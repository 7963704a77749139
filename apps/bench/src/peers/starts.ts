import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { median, timed } from "./timing.ts";
import type { Place, Tool } from "./tool.ts";
import { agentBrowser, itb, playwright } from "./tools.ts";

export type StartFigures = Record<"start" | "memory", Record<string, number>>;

/** A browser goes on starting processes for a moment after its first page. */
const SETTLE_MS = 1500;

export function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** Megabytes (PSS) of the processes that have the mark in their environment, and of all below them. */
export function memoryOf(mark: string): number {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const parentOf = (pid: string): string => readProc(pid, "stat").split(") ").at(-1)?.split(" ")[1] ?? "";
  const own = new Set(pids.filter((pid) => readProc(pid, "environ").includes(mark)));
  const parents = new Map(pids.map((pid) => [pid, parentOf(pid)]));
  for (const pid of own) for (const [child, parent] of parents) if (parent === pid) own.add(child);
  return (
    [...own].reduce((sum, pid) => sum + Number(/^Pss:\s+(\d+)/m.exec(readProc(pid, "smaps_rollup"))?.[1] ?? 0), 0) /
    1024
  );
}

/** From nothing running to the first snapshot, and the memory then. One tool runs at a time, so that none shares pages with another. */
export async function measureStarts(
  outer: Place,
  chromium: string,
  urls: string[],
  rounds: number,
): Promise<StartFigures[]> {
  const mark = randomUUID();
  const place = { ...outer, env: { ...outer.env, BENCH_MARK: mark } };
  const tools: Tool[] = [
    itb(place, "chromium"),
    agentBrowser(place, chromium),
    playwright(place, chromium),
    itb(place, "firefox"),
  ];
  const all: StartFigures[] = [];
  for (const url of urls) {
    console.error(`starting on ${url}`);
    const runs = tools.map((tool) => ({ tool, times: [] as number[], sizes: [] as number[] }));
    for (let round = 0; round < rounds; round++) {
      for (const { tool, times, sizes } of runs) {
        try {
          times.push(await timed(() => tool.start(url).then(() => tool.snapshot())));
          if (round > 0) continue;
          await tool.fitViewport();
          await sleep(SETTLE_MS);
          sizes.push(memoryOf(mark));
        } finally {
          await tool.stop();
          for (let waited = 0; memoryOf(mark) > 0 && waited < 50; waited++) await sleep(100);
        }
      }
    }
    const by = (key: "times" | "sizes"): Record<string, number> =>
      Object.fromEntries(runs.map((run) => [run.tool.name, median(run[key])]));
    all.push({ start: by("times"), memory: by("sizes") });
  }
  return all;
}
