// The long-lived process that holds a browser: `host.cjs HOME [KIND]`. Given a kind, it launches that browser at once.

import { rmSync } from "node:fs";
import { makeScratchFolder } from "@itb/driver";
import { launchEarly } from "./browsers/early-browser.ts";
import { CLEAN_UP, cleanUp } from "./browsers/watchdog.ts";
import type { FaultLog } from "./run.ts";

let logFault: FaultLog = () => {};

async function main(home: string, kind: string | undefined): Promise<void> {
  const scratch = makeScratchFolder();
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  if (kind) launchEarly(kind, home, scratch);
  // In the same file, but set up only now, while the browser starts.
  const { run } = await import("./run.ts");
  await run(home, scratch, (log) => {
    logFault = log;
  });
  process.exit(0);
}

// The mapper leaves promises unhandled when a tab closes under it; no one call's fault may end the other sessions.
process.on("unhandledRejection", (error) => logFault("unhandled rejection", error));
process.on("uncaughtException", (error) => logFault("uncaught exception", error));
process.stdout.on("error", () => {});
const [, , argument = "", kind] = process.argv;
(argument === CLEAN_UP ? cleanUp() : main(argument, kind)).catch((error: Error) => {
  process.stdout.write(`${JSON.stringify({ error: error.message })}\n`, () => process.exit(1));
});
