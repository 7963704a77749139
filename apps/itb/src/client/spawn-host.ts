import { fileURLToPath } from "node:url";
import { makePrivateFolder } from "@itb/session-store";
import type { Caller, HostAddress } from "../protocol/messages.ts";
import { homeOf } from "../protocol/store.ts";
import { runHost } from "./host-process.ts";

export function spawnHost(caller: Caller): Promise<HostAddress> {
  return runHost(fileURLToPath(new URL("./host.cjs", import.meta.url)), makePrivateFolder(homeOf(caller)));
}
