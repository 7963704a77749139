// The long-lived process that holds one browser. It prints its address, and then speaks only on its socket.
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeScratchFolder } from "@itb/driver";
import { PROTOCOL } from "../protocol/messages.ts";
import { Host } from "./host.ts";
import { serve } from "./server.ts";
import { BURY, bury } from "./undertaker.ts";

/** A host whose starter died before it asked for anything ends after this long. */
const UNCLAIMED_MS = 5000;
const DRAIN_MS = 2000;

async function main(home: string): Promise<void> {
  const scratch = makeScratchFolder();
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  const random = (): string => randomBytes(16).toString("hex");
  const socket = process.platform === "win32" ? `\\\\.\\pipe\\itb-${random()}` : join(scratch, "host");
  const host = new Host(home, { protocol: PROTOCOL, socket, token: random(), scratch });
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => void host.shutDown());
  const server = await serve(host);
  process.stdout.write(`${JSON.stringify(host.address)}\n`);
  setTimeout(() => host.isUnused && host.shutDown(), UNCLAIMED_MS);
  await host.ended;
  await Promise.race([server.drain(), sleep(DRAIN_MS)]);
  process.exit(0);
}

// The mapper leaves promises unhandled when a tab closes under it; no one call's fault may end the other sessions.
process.on("unhandledRejection", () => {}).on("uncaughtException", () => {});
process.stdout.on("error", () => {});
const [, , argument = ""] = process.argv;
(argument === BURY ? bury() : main(argument)).catch((error: Error) => {
  process.stdout.write(`${JSON.stringify({ error: error.message })}\n`, () => process.exit(1));
});
