// Times `itb transform`, start of the process included, on pages of 1 MB and 10 MB.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SIZED_PAGES } from "./sized-pages.ts";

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

function transformOnce(file: string): Cost {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ITB, "transform", file], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`itb transform failed: ${stderr}`);
  const seconds = (performance.now() - started) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / MB };
}

/** The median run, as the table's cells. */
function measure(file: string, html: string, count = 3): string {
  writeFileSync(file, html);
  const runs = Array.from({ length: count }, () => transformOnce(file)).sort((a, b) => a.seconds - b.seconds);
  const { seconds, cpuSeconds, megabytes } = runs[count >> 1] as Cost;
  return `${(statSync(file).size / MB).toFixed(1)} MB: ${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
}

const folder = mkdtempSync(join(tmpdir(), "itb-bench-"));
const file = join(folder, "page.html");
try {
  console.log("| Page | Small: time, CPU time, peak memory | Large: time, CPU time, peak memory |\n|---|---|---|");
  console.log(`| empty | ${measure(file, "")} | |`);
  for (const [name, pageOfSize] of Object.entries(SIZED_PAGES)) {
    console.log(`| ${name} | ${measure(file, pageOfSize(MB))} | ${measure(file, pageOfSize(10 * MB), 1)} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
