// Runs this build turn about with another checkout's, such as the last release: node dist/release/main.js CHECKOUT
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { OPENING_MS, PAGE_SETS, servePages } from "../peers/pages.ts";
import { CHANGE_DOM, type Contender, geometricMean, turnAbout } from "../peers/timing.ts";
import { connectMcp, type McpClient, run } from "../peers/tool.ts";
import { ITB } from "../peers/tools.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "25" } },
});
if (!positionals[0]) throw new Error("Name the built checkout to compare with.");
const PROGRAMS = { now: ITB, other: resolve(positionals[0], "apps/itb/dist/bin/itb.js") };
const START_ROUNDS = 5;
const rounds = Number(values.rounds);
type Build = keyof typeof PROGRAMS;
type Pair = Record<string, number>;

const cwd = mkdtempSync(join(tmpdir(), "bench-"));
// Extra certificates add 60 ms to each start of Node.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const place = { cwd, env: { ...inherited, ITB_HOME: join(cwd, "home") } };
const itb = (build: Build, ...args: string[]): Promise<string> =>
  run(place, process.execPath, PROGRAMS[build], ...args);
const both = <T>(make: (build: Build) => T): Record<Build, T> => ({ now: make("now"), other: make("other") });

function printRow(measure: string, pairs: Pair[]): void {
  const [now = 0, other = 0] = ["now", "other"].map((build) => geometricMean(pairs.map((pair) => pair[build] ?? 0)));
  console.log(`| ${measure} | ${now.toFixed(1)} | ${other.toFixed(1)} | ${(now / other).toFixed(2)} |`);
}

async function measurePages(servers: Record<Build, McpClient>, urls: string[]): Promise<void> {
  const [times, tokens]: [Pair[], Pair[]] = [[], []];
  for (const url of urls) {
    for (const server of Object.values(servers)) await server.call("navigate", { url, snapshot: false });
    await sleep(OPENING_MS);
    const count = async (build: Build): Promise<number> => encode(await servers[build].call("screenshot", {})).length;
    tokens.push({ now: await count("now"), other: await count("other") });
    const snapshot = (build: Build): Contender => ({
      prepare: () => servers[build].call("eval", { source: CHANGE_DOM }),
      work: () => servers[build].call("screenshot", { no_wait_stable: true }),
    });
    times.push(await turnAbout(rounds, both(snapshot)));
    console.error(url, JSON.stringify([times.at(-1), tokens.at(-1)]));
  }
  printRow("a snapshot over MCP (ms)", times);
  printRow("tokens of an outline", tokens);
}

const site = await servePages();
try {
  console.log("| Measure | This build | The other | Ratio |\n|---|---|---|---|");
  const connect = (build: Build): Promise<McpClient> => connectMcp(place, process.execPath, PROGRAMS[build], "mcp");
  const servers = { now: await connect("now"), other: await connect("other") };
  try {
    for (const server of Object.values(servers)) await server.call("start", {});
    await measurePages(
      servers,
      PAGE_SETS.main.map((path) => `${site.url}/${path}`),
    );
  } finally {
    await Promise.all(Object.values(servers).map((server) => server.close()));
  }
  const start = (build: Build): Contender => ({
    prepare: () => itb(build, "stop", "--all"),
    work: () => itb(build, "start", `${site.url}/${PAGE_SETS.main[1]}`, "--snapshot"),
  });
  printRow("cold start to the first snapshot (ms)", [await turnAbout(START_ROUNDS, both(start))]);
  for (const build of ["now", "other"] as const) await itb(build, "start", "--name", build);
  const empty = { work: () => run(place, process.execPath, "-e", "") };
  const calls = await turnAbout(rounds, {
    ...both((build) => ({ work: () => itb(build, "eval", build, "1") })),
    empty,
  });
  printRow("`itb eval S 1` (ms)", [calls]);
  printRow("the same, beside an empty start of Node", [{ now: calls.now ?? 0, other: calls.empty ?? 0 }]);
} finally {
  await itb("now", "stop", "--all");
  site.close();
  rmSync(cwd, { recursive: true, force: true });
}
