import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BENCH_FOLDER, install } from "./common/install.ts";
import type { App, Site } from "./common/task.ts";

const START_LIMIT_MS = 180_000;
const STOP_LIMIT_MS = 10_000;
const POLL_MS = 200;

const pidFile = (site: Site): string => join(site.folder, "server.pid");

async function siteAt(folder: string): Promise<Site> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return { folder, port, url: `http://127.0.0.1:${port}` };
}

const answers = (site: Site): Promise<boolean> =>
  fetch(site.url, { redirect: "manual", signal: AbortSignal.timeout(30_000) })
    .then((response) => response.arrayBuffer().then(() => response.status < 400))
    .catch(() => false);

/** Starts the server of a site unless it runs. It outlives this process. */
export async function startServer(app: App, site: Site): Promise<void> {
  if (existsSync(pidFile(site)) && (await answers(site))) return;
  const { file, args, ...options } = await app.configure(site);
  const logFile = join(site.folder, "server.log");
  const log = openSync(logFile, "a");
  const server = spawn(file, args, { cwd: site.folder, ...options, detached: true, stdio: ["ignore", log, log] });
  closeSync(log);
  await once(server, "spawn");
  server.unref();
  writeFileSync(pidFile(site), String(server.pid));
  for (const deadline = Date.now() + START_LIMIT_MS; !(await answers(site)); await sleep(POLL_MS)) {
    if (server.exitCode === null && Date.now() < deadline) continue;
    await stopServer(site);
    throw new Error(`${app.name} did not start:\n${readFileSync(logFile, "utf8").slice(-2000)}`);
  }
}

export async function stopServer(site: Site): Promise<void> {
  if (!existsSync(pidFile(site))) return;
  const pid = Number(readFileSync(pidFile(site), "utf8"));
  rmSync(pidFile(site));
  // A silent port means that the server has gone, and its number may be another's by now.
  if (!(await answers(site))) return;
  process.kill(-pid, "SIGTERM");
  for (const deadline = Date.now() + STOP_LIMIT_MS; await answers(site); await sleep(POLL_MS))
    if (Date.now() > deadline) process.kill(-pid, "SIGKILL");
}

/** The folder of an application's seed, which is made once. */
export async function seedOf(app: App): Promise<string> {
  const seed = join(BENCH_FOLDER, "seeds", `${app.name}-${app.seedVersion}`);
  if (existsSync(seed)) return seed;
  await install();
  mkdirSync(join(BENCH_FOLDER, "seeds"), { recursive: true });
  const site = await siteAt(mkdtempSync(`${seed}-draft-`));
  try {
    await app.seed(site, () => startServer(app, site));
    await stopServer(site);
    renameSync(site.folder, seed);
  } finally {
    await stopServer(site);
    rmSync(site.folder, { recursive: true, force: true, maxRetries: 5 });
  }
  return seed;
}

/** A fresh copy of the seed with a port of its own, not yet started. */
export async function copySeed(app: App, folder: string): Promise<Site> {
  const seed = await seedOf(app);
  rmSync(folder, { recursive: true, force: true });
  cpSync(seed, folder, { recursive: true });
  return siteAt(folder);
}

/** A running copy, for as long as `use` takes. */
export async function withFreshSite<T>(app: App, use: (site: Site) => Promise<T>): Promise<T> {
  await seedOf(app);
  const site = await copySeed(app, mkdtempSync(join(BENCH_FOLDER, `${app.name}-`)));
  try {
    await startServer(app, site);
    return await use(site);
  } finally {
    await stopServer(site);
    rmSync(site.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
