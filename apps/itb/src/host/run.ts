import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { logFault } from "../protocol/log.ts";
import { PROTOCOL } from "../protocol/messages.ts";
import { features } from "../registry.ts";
import { Host } from "./host.ts";
import { serve } from "./server.ts";

/** A host whose starter died before it asked for anything ends after this long. */
const UNCLAIMED_MS = 5000;
const STARTED_MS = 3000;
const DRAIN_MS = 2000;

/** V8 would let garbage grow to several times what a host keeps. Not at the start, since a changed flag slows the loading of modules. */
async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  for (const flag of ["--semi-space-growth-factor=1", "--heap-growing-percent=50"]) setFlagsFromString(flag);
}

export type FaultLog = (during: string, error: unknown) => void;

/** Prints the host's address, and serves until nothing needs it. */
export async function run(home: string, scratch: string, onFault: (log: FaultLog) => void): Promise<void> {
  const random = (): string => randomBytes(16).toString("hex");
  const socket = process.platform === "win32" ? `\\\\.\\pipe\\itb-${random()}` : join(scratch, "host");
  const host = new Host(home, { protocol: PROTOCOL, socket, token: random(), scratch }, features);
  onFault((during, error) => logFault(home, during, error, (text) => host.mask(text)));
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => void host.shutDown());
  const server = await serve(host);
  process.stdout.write(`${JSON.stringify(host.address)}\n`);
  setTimeout(() => host.isUnused && host.shutDown(), UNCLAIMED_MS);
  setTimeout(keepHeapSmall, STARTED_MS);
  await host.ended;
  await Promise.race([server.drain(), sleep(DRAIN_MS)]);
}
