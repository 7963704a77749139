import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PROTOCOL } from "../protocol/messages.ts";
import { Host } from "./host.ts";
import { serve } from "./server.ts";

/** A host whose starter died before it asked for anything ends after this long. */
const UNCLAIMED_MS = 5000;
const DRAIN_MS = 2000;

/** Prints the host's address, and serves until nothing needs it. */
export async function run(home: string, scratch: string): Promise<void> {
  const random = (): string => randomBytes(16).toString("hex");
  const socket = process.platform === "win32" ? `\\\\.\\pipe\\itb-${random()}` : join(scratch, "host");
  const host = new Host(home, { protocol: PROTOCOL, socket, token: random(), scratch });
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => void host.shutDown());
  const server = await serve(host);
  process.stdout.write(`${JSON.stringify(host.address)}\n`);
  setTimeout(() => host.isUnused && host.shutDown(), UNCLAIMED_MS);
  await host.ended;
  await Promise.race([server.drain(), sleep(DRAIN_MS)]);
}
