// What one command costs on files of two sizes, start of the process included.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ITB = fileURLToPath(new URL("../../itb/dist/bin/itb.js", import.meta.url));
const MB = 1e6;
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";

interface Cost {
  seconds: number;
  /** Of all threads. Other work on the machine changes it less than it does the time on the clock. */
  cpuSeconds: number;
  megabytes: number;
}

function runOnce(args: string[]): Cost {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ITB, ...args], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`itb ${args[0]} failed: ${stderr}`);
  const seconds = (performance.now() - started) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / MB };
}

/** The median run, as the table's cells. */
function measure(command: string[], file: string, text: string, count = 3): string {
  writeFileSync(file, text);
  const runs = Array.from({ length: count }, () => runOnce([...command, file])).sort((a, b) => a.seconds - b.seconds);
  const { seconds, cpuSeconds, megabytes } = runs[count >> 1] as Cost;
  return `${(statSync(file).size / MB).toFixed(1)} MB: ${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
}

export interface SizedFile {
  name: string;
  /** With its dot. */
  ending: string;
  make(bytes: number): string;
}

/** Prints a table of each file at `megabytes`, and at ten times that. */
export function printCosts(command: string[], files: SizedFile[], megabytes: number): void {
  const folder = mkdtempSync(join(tmpdir(), "itb-bench-"));
  try {
    console.log("| File | Small: time, CPU time, peak memory | Large: time, CPU time, peak memory |\n|---|---|---|");
    console.log(`| empty | ${measure(command, join(folder, "empty.html"), "")} | |`);
    for (const { name, ending, make } of files) {
      const [file, bytes] = [join(folder, `file${ending}`), megabytes * MB];
      console.log(
        `| ${name} | ${measure(command, file, make(bytes))} | ${measure(command, file, make(10 * bytes), 1)} |`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
