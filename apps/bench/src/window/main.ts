// What the window shows and what it costs: node apps/bench/dist/window/main.js [chromium] [firefox]
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { median, timed } from "../peers/timing.ts";

const ITB = fileURLToPath(new URL("../../../itb/dist/bin/itb.js", import.meta.url));
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const STEPS = 10;
const FILM_S = 5;
const PAUSE_MS = 1000;

const ROWS = Array.from(
  { length: 25 },
  (_, row) => `<tr><td><a href="#${row}">Order ${row}</a><td>Whimbrel<td>€${row * 38}`,
).join("");
const PAGES: Record<string, string> = {
  "/steps": `<button id="add" onclick="count.textContent++">Add</button> <b id="count">0</b><table>${ROWS}</table>`,
  "/film": `<b id="clock"></b><table>${ROWS}</table><script>(function tick(t){clock.textContent=t;requestAnimationFrame(tick)})()</script>`,
};
/** Counts the pictures that the window's page has decoded. */
const COUNT_FRAMES = `let frames = 0;
  document.addEventListener("load", () => frames++, true);
  await new Promise((resolve) => setTimeout(resolve, ${FILM_S * 1000}));
  return frames`;

const home = mkdtempSync(join(tmpdir(), "bench-window-"));
/** The person's browser is a session of another ITB_HOME, so that the window does not show it. */
const [agent, person] = ["agent", "person"].map(
  (name) =>
    async (...args: string[]): Promise<Record<string, string>> => {
      const env = { ...process.env, ITB_HOME: join(home, name) };
      return JSON.parse((await promisify(execFile)(process.execPath, [ITB, ...args, "--json"], { env })).stdout);
    },
) as [Itb, Itb];
type Itb = (...args: string[]) => Promise<Record<string, string>>;

async function stepTimes(): Promise<number[]> {
  await sleep(PAUSE_MS);
  const times: number[] = [];
  for (let step = 0; step < STEPS; step++) times.push(await timed(() => agent("click", "work", "add", "--snapshot")));
  return times;
}

async function watch(): Promise<void> {
  const { url = "" } = await agent("window", "--no-open");
  await person("navigate", "seat", url);
  await person("wait", "seat", "--selector", ".picture img", "--timeout", "30");
}

/** The three conditions take turns, so that a noisy moment costs them all alike. */
async function measure(browser: string, site: string): Promise<string> {
  await agent("start", `${site}/steps`, "--name", "work", "--browser", browser);
  await stepTimes();
  const [closed, watched, unwatched]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    closed.push(...(await stepTimes()));
    await watch();
    watched.push(...(await stepTimes()));
    await person("click", "seat", "Board and store");
    unwatched.push(...(await stepTimes()));
    await person("navigate", "seat", "about:blank");
    await agent("window", "--stop");
  }
  await agent("navigate", "work", `${site}/film`);
  await watch();
  const frames = Number((await person("eval", "seat", COUNT_FRAMES)).value);
  await agent("window", "--stop");
  await agent("stop", "work");
  const cost = (times: number[]): string =>
    `${median(times).toFixed(0)} ms (${(median(times) / median(closed)).toFixed(2)}×)`;
  return `| ${browser} | ${(frames / FILM_S).toFixed(1)} | ${median(closed).toFixed(0)} ms | ${cost(unwatched)} | ${cost(watched)} |`;
}

const server = createServer(({ url = "" }, response) =>
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(`<!doctype html>${PAGES[url] ?? ""}`),
).listen(0, "127.0.0.1");
await once(server, "listening");
try {
  await person("start", "--name", "seat", "--width", "1440", "--height", "900");
  console.log(
    "| Browser | Frames a second | A step, no window | Window open, not watched | Watched |\n|---|---|---|---|---|",
  );
  for (const browser of process.argv.length > 2 ? process.argv.slice(2) : ["chromium", "firefox"])
    console.log(await measure(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`));
} finally {
  await Promise.allSettled([agent("window", "--stop"), agent("stop", "--all"), person("stop", "--all")]);
  server.close();
  server.closeAllConnections();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
