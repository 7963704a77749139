// Times `itb fetch FILE`, start of the process included, on documents of a usual size and of ten times that.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeFiles } from "./files.ts";

const ITB = fileURLToPath(new URL("../../../itb/dist/bin/itb.js", import.meta.url));
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";
const KINDS = [
  { name: "text", formats: ["pdf", "docx", "odt"], sizes: "60 and 600 pages" },
  { name: "sheet", formats: ["xlsx", "ods"], sizes: "5,000 and 50,000 rows of 8 cells" },
  { name: "slides", formats: ["pptx", "odp"], sizes: "30 and 300 slides" },
];
const [RUNS, MAX_GROWTH, MAX_SHARE_OF_ONE_PAGE] = [3, 10, 0.2];

interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** The median run. */
function costOf(file: string, ...args: string[]): Cost {
  const runs = Array.from({ length: RUNS }, (): Cost => {
    const started = performance.now();
    const words = ["--import", REPORT_USAGE, ITB, "fetch", file, "--timeout", "600", ...args];
    const { status, stderr } = spawnSync(process.execPath, words, {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (status !== 0) throw new Error(`itb fetch ${file} failed: ${stderr}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
    return {
      seconds: (performance.now() - started) / 1000,
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      megabytes: maxRSS / 1024,
    };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1] as Cost;
}

const shown = ({ seconds, cpuSeconds, megabytes }: Cost): string =>
  `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s, ${megabytes.toFixed(0)} MiB`;

const folder = mkdtempSync(join(tmpdir(), "itb-bench-"));
try {
  for (const scale of [1, 10]) writeFiles(folder, scale);
  console.log(
    "| Format | Sizes | Usual: time, CPU time, peak memory | Ten times that | Growth |\n|---|---|---|---|---|",
  );
  for (const { name, formats, sizes } of KINDS) {
    for (const format of formats) {
      const [small, large] = [
        costOf(join(folder, `${name}-1.${format}`)),
        costOf(join(folder, `${name}-10.${format}`)),
      ];
      const growth = [large.seconds / small.seconds, large.megabytes / small.megabytes];
      console.log(
        `| ${format.toUpperCase()} | ${sizes} | ${shown(small)} | ${shown(large)} | time ×${growth[0]?.toFixed(1)}, memory ×${growth[1]?.toFixed(1)} |`,
      );
      if (growth.some((factor) => factor > MAX_GROWTH)) process.exitCode = 1;
    }
  }
  const [all, one] = [
    costOf(join(folder, "text-10.pdf")),
    costOf(join(folder, "text-10.pdf"), "--selector", "#page-300"),
  ];
  const share = one.seconds / all.seconds;
  console.log(
    `\nPage 300 of the 600: ${shown(one)}. That is ${Math.round(share * 100)}% of the time of all (${shown(all)}).`,
  );
  if (share >= MAX_SHARE_OF_ONE_PAGE) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
