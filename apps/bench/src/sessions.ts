// Many sessions at once, a pool's lease against a cold start, and a host's memory over time. Linux only.
// Arguments: [chromium|firefox] [many|lease|steps …]. It exits with 1 if a limit is missed.
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryOf, readProc } from "./peers/starts.ts";
import { median, turnAbout } from "./peers/timing.ts";
import { run } from "./peers/tool.ts";
import { ITB } from "./peers/tools.ts";

const SESSIONS = 20;
/** How many of them are given a call at the same moment. */
const AT_WORK = 5;
const MOST_MB_EACH = 70;
const LEAST_SPEED_UP = 5;
const ROUNDS = 7;
const STEPS = 1000;
const WARM_UP_STEPS = 250;
/** A collector that has not run yet makes this much difference. */
const FLAT_WITHIN = 0.1;
const SETTLE_MS = 3000;

const [browser = "chromium", ...only] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "bench-itb-"));
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const place = {
  cwd: folder,
  env: { ...inherited, ITB_HOME: join(folder, "home"), ITB_BROWSER: browser, BENCH_MARK: folder },
};

// biome-ignore lint/suspicious/noExplicitAny: a report's keys depend on the command.
const itb = async (...args: string[]): Promise<any> =>
  JSON.parse(await run(place, process.execPath, ITB, ...args, "--json"));

const server = createServer(({ url = "", headers }, response) => {
  const user = /user=(\d+)/.exec(url)?.[1];
  const rows = Array.from({ length: 100 }, (_, row) => `<tr><td>Order ${row}<td><a href="/?row=${row}">Open</a>`);
  response.writeHead(200, { "content-type": "text/html", ...(user && { "set-cookie": `user=${user}` }) });
  response.end(`<!doctype html><title>Orders</title><p id="me">${headers.cookie}</p><input id="note">
    <button id="keep" onclick="localStorage.note = note.value; console.log(note.value); fetch('/kept')">Keep</button>
    <table>${rows.join("")}</table>`);
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

function row(measure: string, figure: string, limit: string, holds: boolean): void {
  console.log(`| ${measure} | ${figure} | ${limit} | ${holds ? "holds" : "MISSED"} |`);
  if (!holds) process.exitCode = 1;
}

async function restedMemory(): Promise<number> {
  await sleep(SETTLE_MS);
  return memoryOf(`BENCH_MARK=${folder}`);
}

async function poolIsFull(): Promise<void> {
  while ((await itb("pool", "status")).pools[0].ready === 0) await sleep(200);
}

/** Whether this user's session shows their cookie and their note, and no other's. */
async function work(user: number): Promise<boolean> {
  const steps = [
    { command: "input", id: "note", text: `note ${user}` },
    { command: "cursor", id: "keep", click: true },
    { command: "navigate", url: site },
    { command: "eval", source: "me.textContent + ' ' + localStorage.note" },
  ];
  const { results } = await itb("do", `user${user}`, JSON.stringify(steps));
  return results.at(-1).value === `user=${user} note ${user}`;
}

async function many(): Promise<void> {
  const users = [...Array(SESSIONS).keys()];
  const lease = (user: number): Promise<unknown> =>
    itb("start", `${site}?user=${user}`, "--pool", "warm", "--name", `user${user}`);
  await itb("pool", "start", "warm", "--size", "1");
  await lease(0);
  await work(0);
  await poolIsFull();
  const one = await restedMemory();
  await Promise.all(users.slice(1).map(lease));
  let mixedUp = 0;
  for (let first = 0; first < SESSIONS; first += AT_WORK) {
    mixedUp += (await Promise.all(users.slice(first, first + AT_WORK).map(work))).filter((isOwn) => !isOwn).length;
  }
  await poolIsFull();
  const each = ((await restedMemory()) - one) / (SESSIONS - 1);
  row(`Mixed up, of ${SESSIONS} sessions at once`, String(mixedUp), "0", mixedUp === 0);
  row("Memory of each further session", `${each.toFixed(0)} MB`, `${MOST_MB_EACH} MB`, each <= MOST_MB_EACH);
}

async function lease(): Promise<void> {
  await itb("pool", "start", "warm", "--size", "1");
  const prepare = async (): Promise<void> => {
    await itb("stop", "--all");
    await poolIsFull();
    await sleep(SETTLE_MS / 3);
  };
  const { cold, warm } = await turnAbout(ROUNDS, {
    cold: { prepare, work: () => itb("start") },
    warm: { prepare, work: () => itb("start", "--pool", "warm") },
  });
  const figure = `${warm.toFixed(0)} ms against ${cold.toFixed(0)} ms: ${(cold / warm).toFixed(1)} times`;
  row("A lease against a cold start", figure, `${LEAST_SPEED_UP} times`, cold / warm >= LEAST_SPEED_UP);
}

async function steps(): Promise<void> {
  const { session_id, pid } = await itb("start", site);
  const round = [
    { command: "navigate", url: site },
    { command: "input", id: "note", text: "Rope" },
    { command: "cursor", id: "keep", click: true, diff: true, no_wait_stable: true },
    { command: "scroll", y: 400 },
    { command: "screenshot", no_wait_stable: true },
  ];
  const batch = Array(10).fill(round).flat();
  const samples: number[] = [];
  for (let done = -WARM_UP_STEPS; done < STEPS; done += batch.length) {
    await itb("do", session_id, JSON.stringify(batch));
    if (done >= 0) samples.push(Number(/^Pss_Anon:\s+(\d+)/m.exec(readProc(String(pid), "smaps_rollup"))?.[1]) / 1024);
  }
  const quarter = samples.length / 4;
  const [first, last] = [median(samples.slice(0, quarter)), median(samples.slice(-quarter))];
  const figure = `${first.toFixed(0)} MB, then ${last.toFixed(0)} MB`;
  row(`The host's memory over ${STEPS} steps`, figure, `+${FLAT_WITHIN * 100}%`, last <= first * (1 + FLAT_WITHIN));
}

console.log(`| Measure (${browser}) | Figure | Limit | |\n|---|---|---|---|`);
try {
  for (const [name, measure] of Object.entries({ many, lease, steps })) {
    if (only.length > 0 && !only.includes(name)) continue;
    await measure().finally(async () => {
      await itb("pool", "stop", "--all");
      await itb("stop", "--all");
    });
  }
} finally {
  server.closeAllConnections();
  server.close();
  rmSync(folder, { recursive: true, force: true });
}
