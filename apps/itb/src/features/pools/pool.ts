import * as z from "zod";
import { askNewHost } from "../../client/open-session.ts";
import { findPool, livePools, poolStatus, stopPool } from "../../client/pools.ts";
import type { PoolStatus } from "../../protocol/messages.ts";
import { spelled, usage } from "../../spec/arguments.ts";
import { defineLocal } from "../../spec/command.ts";
import { count, flag } from "../../spec/options.ts";
import { browserOptions, leaseTimeout, plainName, sizeOptions } from "../../spec/session-options.ts";
import { withTraits } from "../../spec/traits.ts";

const DEFAULT_SIZE = 2;
const LARGEST_SIZE = 100;

export const pool = defineLocal({
  name: "pool",
  summary: "Keeps sessions ready, for start --pool NAME.",
  examples: ["pool start warm --size 4", "pool status", "pool stop warm", "pool stop --all"],
  positional: ["action", "name"],
  options: {
    action: z.enum(["start", "status", "stop"]).default("status").describe("stop lets leased sessions go on"),
    name: plainName("The pool's name"),
    size: z.int().min(1).max(LARGEST_SIZE).optional().describe(`How many sessions to keep ready (${DEFAULT_SIZE})`),
    max: count("Let at most this many leases be out at once"),
    lease_timeout: leaseTimeout,
    persistent: flag("Take a healthy lease back with its cookies and storage"),
    max_uses: count("With --persistent, discard a session after this many leases"),
    max_age: withTraits(
      z.number().positive().optional().describe("With --persistent, discard a session this long after its first lease"),
      { placeholder: "SECONDS" },
    ),
    all: flag("Stop every pool"),
    ...sizeOptions,
    ...browserOptions,
  },
  check({ action, name, all = false, ...rest }) {
    const [stray] = Object.keys(rest);
    if (action !== "start" && stray) throw usage(`Only pool start takes ${spelled(stray)}.`, "pool");
    if (action === "start" && (name === undefined || all)) throw usage("pool start needs a NAME.", "pool");
    if ((rest.max_uses ?? rest.max_age) && !rest.persistent)
      throw usage("--max-uses and --max-age need --persistent.", "pool");
    if (action === "stop" && (name !== undefined) === all) throw usage("pool stop needs a NAME or --all.", "pool");
  },
  async run({ action, all: _, size: given, ...options }, call) {
    const size = given ?? Math.min(DEFAULT_SIZE, options.max ?? DEFAULT_SIZE);
    if (action === "start") {
      const { report, connection } = await askNewHost(call, "startPool", { ...options, size });
      connection.close();
      return { pools: [report.pool as PoolStatus] };
    }
    const named = options.name === undefined ? livePools(call) : [findPool(call, options.name)];
    if (action === "stop") await Promise.all(named.map((record) => stopPool(call, record)));
    const shown = action === "stop" ? livePools(call) : named;
    const pools = await Promise.all(shown.map((record) => poolStatus(call, record)));
    return { pools, stopped: action === "stop" ? named.map(({ name }) => name) : undefined };
  },
});
