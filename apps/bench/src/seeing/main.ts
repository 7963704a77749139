// Compares snapshots with those of other builds, side by side over MCP: main.js [PATH/TO/itb.js…]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { OPENING_MS, PAGE_SETS, servePages } from "../peers/pages.ts";
import { median, timed } from "../peers/timing.ts";
import { connectMcp, type McpClient } from "../peers/tool.ts";
import { ITB } from "../peers/tools.ts";

const ROUNDS = 21;
const fill = (count: number, item: string): string =>
  `document.body.innerHTML = Array.from({ length: ${count} }, (_, n) => \`${item}\`).join(""), document.body.offsetHeight`;
const ROWS = `document.body.innerHTML = "<table>" + Array.from({ length: 50000 }, (_, n) => "<tr><td>Row " + n + "<td>Open<td>Paid<td>9.50").join(""), document.body.offsetHeight`;
// biome-ignore-start lint/suspicious/noTemplateCurlyInString: the page fills these in
const placed = (style: string, text: string): string =>
  fill(20_000, `<div style="position:absolute;${style}">${text}</div>`);
const LARGE: [name: string, page: string, tool: string, args: object][] = [
  ["50,000 rows: query, 5 matches", ROWS, "query", { selector: "*", limit: 5 }],
  ["50,000 rows: find", "0", "find", { text: "Row 43210" }],
  ["50,000 rows: full, 2,000 characters", "0", "screenshot", { full: true, max_chars: 2000 }],
  ["20,000 positioned lines", placed("top:${n * 20}px", "Item ${n}"), "screenshot", {}],
  [
    "20,000 positioned marks in view",
    placed("left:${(n % 200) * 5}px;top:${(n / 200 | 0) * 7}px;width:4px;height:6px;background:teal", ""),
    "screenshot",
    {},
  ],
  [
    "20,000 labels in view, 7 deep",
    placed(
      "left:${(n * 37) % 1000}px;top:${(n * 53) % 780}px;width:20px;height:14px;font-size:9px;background:#9cc",
      "${n % 100}",
    ),
    "screenshot",
    {},
  ],
];
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: as above

async function comparePage(builds: McpClient[], url: string): Promise<{ tokens: number[]; ms: number[] }> {
  for (const build of builds) await build.call("navigate", { url });
  await sleep(OPENING_MS);
  const tokens: number[] = [];
  for (const build of builds) tokens.push(countTokens(await build.call("screenshot", {})));
  const times: number[][] = builds.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, build] of builds.entries())
      times[index]?.push(await timed(() => build.call("screenshot", { no_wait_stable: true })));
  return { tokens, ms: times.map(median) };
}

const folder = mkdtempSync(join(tmpdir(), "bench-seeing-"));
const site = await servePages();
const builds: McpClient[] = [];
try {
  for (const [index, program] of [ITB, ...process.argv.slice(2)].entries()) {
    const place = { cwd: folder, env: { ...process.env, ITB_HOME: join(folder, `home${index}`) } };
    builds.push(await connectMcp(place, process.execPath, program, "mcp", "--tools", "eval,query"));
    await builds[index]?.call("start", {});
  }
  console.log("| Page | Tokens: this build, then the others | Median ms |\n|---|---|---|");
  for (const page of [...PAGE_SETS.main, ...PAGE_SETS.further]) {
    const { tokens, ms } = await comparePage(builds, `${site.url}/${page}`);
    console.log(`| ${page} | ${tokens.join(", ")} | ${ms.map((time) => time.toFixed(1)).join(", ")} |`);
  }
  const [own] = builds as [McpClient];
  await own.call("navigate", { url: "about:blank" });
  console.log("\n| Large page, this build | ms |\n|---|---|");
  for (const [name, source, tool, args] of LARGE) {
    await own.call("eval", { source, timeout: 120 });
    await own.call("screenshot", { max_chars: 200, timeout: 5 });
    console.log(`| ${name} | ${Math.round(await timed(() => own.call(tool, args)))} |`);
  }
} finally {
  for (const build of builds) await build.close();
  site.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
