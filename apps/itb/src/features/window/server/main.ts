// The window's own process. It prints one line, its address or an error, and ends when its record is taken away.
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { runningWindow, windowStore } from "../../../protocol/window.ts";
import { serveWindow } from "./http.ts";
import { Sessions } from "./sessions.ts";
import { Viewer } from "./viewer.ts";

const CHECK_EVERY_MS = 2000;

async function start(home: string, folder: string): Promise<{ url: string; pid: number }> {
  const sessions = new Sessions({ cwd: folder, env: { ITB_HOME: home } });
  const assets = fileURLToPath(new URL("./window", import.meta.url));
  const { href: url } = await serveWindow(assets, (socket) => new Viewer(socket, sessions, home, folder));
  const store = windowStore(home);
  // The name lets only one of two windows that start at the same moment go on.
  const record = await store.add({ id: randomUUID(), name: "window", pid: process.pid, details: { url } });
  process.on("exit", () => store.remove(record.id));
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => process.exit());
  setInterval(
    () =>
      store.mend(record).then(
        (isThere) => isThere || process.exit(),
        () => {},
      ),
    CHECK_EVERY_MS,
  );
  return { url, pid: process.pid };
}

const [home = "", folder = ""] = process.argv.slice(2);
process.stdout.on("error", () => {});
start(home, folder).then(
  (address) => console.log(JSON.stringify(address)),
  (error: Error) => {
    const other = runningWindow(home);
    const answer = other ? { url: other.details.url, pid: other.pid } : { error: error.message };
    process.stdout.write(`${JSON.stringify(answer)}\n`, () => process.exit());
  },
);
