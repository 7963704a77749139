// What keeping bodies and answering logins costs a session that uses neither, and whether kept bodies stay bounded.
// Arguments: [chromium|firefox] [BUILT_CHECKOUT to compare with]. Linux only. It exits with 1 if a limit is missed.
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { PAGE_SETS, servePages } from "../peers/pages.ts";
import { memoryOf, readProc } from "../peers/starts.ts";
import { median, turnAbout } from "../peers/timing.ts";
import { run } from "../peers/tool.ts";
import { ITB } from "../peers/tools.ts";

const ROUNDS = 7;
const STEPS_A_CALL = 10;
const SCRIPTS = 50;
/** Two runs of one build differ by about this much. */
const NOISE = 0.1;
const STEPS = 1000;
/** The journal keeps so many entries of a kind, so it grows until then. */
const WARM_UP_STEPS = 1000;
const BODY_BYTES = 200_000;

const [browser = "chromium", other] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "bench-itb-"));
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;

function commandLine(program: string, name: string) {
  const env = { ...inherited, ITB_HOME: join(folder, name), ITB_BROWSER: browser, BENCH_MARK: join(folder, name) };
  // biome-ignore lint/suspicious/noExplicitAny: a report's keys depend on the command.
  return async (...args: string[]): Promise<any> =>
    JSON.parse(await run({ cwd: folder, env }, process.execPath, program, ...args, "--json"));
}

const server = createServer(({ url = "" }, response) => {
  const send = (type: string, body: string): unknown =>
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
  if (url.endsWith(".js")) return send("text/javascript", "");
  if (url === "/data") return send("application/json", JSON.stringify(randomBytes(BODY_BYTES / 2).toString("hex")));
  const scripts = Array.from(
    { length: url === "/heavy" ? SCRIPTS : 0 },
    (_, index) => `<script src="/${index}.js"></script>`,
  );
  return send(
    "text/html",
    `<!doctype html><title>Orders</title><button id="add" onclick="this.title++">Add</button>${scripts.join("")}`,
  );
});
await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

function row(measure: string, figure: string, holds: boolean): void {
  console.log(`| ${measure} | ${figure} | ${holds ? "holds" : "MISSED"} |`);
  if (!holds) process.exitCode = 1;
}

function compare(measure: string, { now, earlier }: Record<"now" | "earlier", number>, steps: number): void {
  row(
    measure,
    `${(now / steps).toFixed(1)} ms against ${(earlier / steps).toFixed(1)} ms`,
    now <= earlier * (1 + NOISE),
  );
}

const ours = commandLine(ITB, "ours");
const root = fileURLToPath(new URL("../../../../", import.meta.url));
const theirs = other === undefined ? undefined : commandLine(resolve(other, relative(root, ITB)), "theirs");

async function sideBySide(before: typeof ours): Promise<void> {
  for (const itb of [ours, before]) await itb("start", site, "--name", "plain");
  const pages = await servePages();
  const visits = JSON.stringify(
    PAGE_SETS.main.flatMap((page) => [
      { command: "navigate", url: `${pages.url}/${page}` },
      { command: "screenshot", no_wait_stable: true },
    ]),
  );
  const real = await turnAbout(ROUNDS, {
    now: { work: () => ours("do", "plain", visits) },
    earlier: { work: () => before("do", "plain", visits) },
  }).finally(() => pages.close());
  compare("A real page, opened and looked at", real, PAGE_SETS.main.length);
  const cases = {
    "A navigation": { command: "navigate", url: site },
    [`A navigation with ${SCRIPTS} scripts`]: { command: "navigate", url: `${site}/heavy` },
    "A fetch of 200 kB": { command: "eval", source: "fetch('/data').then((r) => r.text()).then((t) => t.length)" },
  };
  for (const [measure, step] of Object.entries(cases)) {
    const steps = JSON.stringify(Array(STEPS_A_CALL).fill(step));
    const times = await turnAbout(ROUNDS, {
      now: { work: () => ours("do", "plain", steps) },
      earlier: { work: () => before("do", "plain", steps) },
    });
    compare(measure, times, STEPS_A_CALL);
  }
  for (const itb of [ours, before]) await itb("stop", "plain");
}

async function memory(): Promise<void> {
  const { pid } = await ours("start", site, "--name", "long");
  const step = {
    command: "eval",
    source: "fetch('/data', { method: 'POST', body: 'x'.repeat(5000) }).then((r) => r.text()).then((t) => t.length)",
  };
  const batch = JSON.stringify([{ command: "navigate", url: site }, ...Array(49).fill(step)]);
  const [host, whole]: [number[], number[]] = [[], []];
  for (let done = 0; done < WARM_UP_STEPS + STEPS; done += 50) {
    await ours("do", "long", batch);
    if (done < WARM_UP_STEPS) continue;
    host.push(Number(/RssAnon:\s+(\d+)/.exec(readProc(pid, "status"))?.[1]) / 1024);
    whole.push(memoryOf(`BENCH_MARK=${join(folder, "ours")}`));
  }
  for (const [name, samples] of [
    ["The host's memory", host],
    ["With its browser", whole],
  ] as const) {
    const [first, last] = [median(samples.slice(0, samples.length / 4)), median(samples.slice(-samples.length / 4))];
    row(
      `${name} over ${STEPS} steps`,
      `${first.toFixed(0)} MB, then ${last.toFixed(0)} MB`,
      last <= first * (1 + NOISE),
    );
  }
  const { requests } = await ours("network", "long", "--match", "/data");
  const { response } = await ours("network", "long", "--id", String(requests.at(-100).id));
  row("The body of the 100th newest request", response.body ? "kept" : "gone", response.body !== undefined);
}

try {
  if (theirs) await sideBySide(theirs);
  await memory();
} finally {
  for (const itb of [ours, theirs]) await itb?.("stop", "--all");
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true, force: true });
}
