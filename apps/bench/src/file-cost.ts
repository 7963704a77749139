// What one command costs on a file of a usual size and of ten times that, start of the process included.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ITB = fileURLToPath(new URL("../../itb/dist/bin/itb.js", import.meta.url));
const MB = 1e6;
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";
export const SCALE = 10;

interface Cost {
  seconds: number;
  /** Of all threads. Other work on the machine changes it less than it does the time on the clock, so it is judged. */
  cpuSeconds: number;
  megabytes: number;
}

function runOnce(args: string[]): Cost {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ITB, ...args], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`itb ${args.join(" ")} failed: ${stderr}`);
  const seconds = (performance.now() - started) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / MB };
}

/** The median run. */
export function costOf(args: string[], runs = 3): Cost {
  const costs = Array.from({ length: runs }, () => runOnce(args));
  return costs.sort((a, b) => a.cpuSeconds - b.cpuSeconds)[runs >> 1] as Cost;
}

export const costText = ({ seconds, cpuSeconds, megabytes }: Cost): string =>
  `${cpuSeconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB (${seconds.toFixed(1)} s)`;

export function printHead(): void {
  console.log("| File | CPU time, peak memory (clock) | At ten times the size | Growth |\n|---|---|---|---|");
}

/** Prints a row of the table, and gives the large file's cost. The run fails if a cost grows faster than the size. */
export function printGrowth(name: string, command: string[], usualFile: string, largeFile: string): Cost {
  const [usual, large] = [costOf([...command, usualFile]), costOf([...command, largeFile], 1)];
  const growth = [large.cpuSeconds / usual.cpuSeconds, large.megabytes / usual.megabytes];
  const factors = growth.map((factor) => `×${factor.toFixed(1)}`).join(", ");
  console.log(`| ${name} | ${costText(usual)} | ${costText(large)} | ${factors} |`);
  if (growth.some((factor) => factor > SCALE)) process.exitCode = 1;
  return large;
}

export function inScratchFolder(work: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), "itb-bench-"));
  try {
    work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export interface SizedFile {
  name: string;
  /** With its dot. */
  ending: string;
  make(bytes: number): string;
}

/** Prints a table of each file at about `megabytes`, and at ten times that. */
export function printCosts(command: string[], files: SizedFile[], megabytes: number): void {
  inScratchFolder((folder) => {
    const written = (name: string, text: string): string => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    };
    printHead();
    console.log(`| empty | ${costText(costOf([...command, written("empty.html", "")]))} | | |`);
    for (const { name, ending, make } of files) {
      const usual = written(`usual${ending}`, make(megabytes * MB));
      const large = written(`large${ending}`, make(SCALE * megabytes * MB));
      printGrowth(name, command, usual, large);
    }
  });
}
