import type { Call } from "../spec/command.ts";
import type { OpenOptions, ParallelOptions } from "../spec/session-options.ts";
import { runBranches } from "./branches.ts";
import { type Host, stopped } from "./host.ts";
import { openSession } from "./opening.ts";
import { Pool, type PoolOptions } from "./pool.ts";

type Operation = (host: Host, params: never, call: Call) => Promise<object>;

function poolOf({ pool }: Host): Pool {
  if (pool?.isRunning) return pool;
  throw stopped("The pool");
}

/** What a host does outside any session's queue. `last` says that the host ends too. */
export const operations = {
  open: (host: Host, options: OpenOptions, call: Call) => host.during(() => openSession(host, options, call)),

  parallel: (host: Host, options: ParallelOptions, call: Call) => host.during(() => runBranches(host, options, call)),

  async stop(host: Host, { session }: { session: string }, call: Call): Promise<object> {
    // One that has died with its browser needs no stopping.
    if (!host.sessions.has(session)) throw stopped();
    await host.stop(host.find(session, call));
    return { last: host.isEnding };
  },

  /** The address is never written to disk, for it may hold a secret. */
  async status(host: Host, { session: id }: { session: string }, call: Call): Promise<object> {
    const { session } = host.find(id, call);
    return { url: host.mask(session.url) };
  },

  async startPool(host: Host, options: PoolOptions, call: Call): Promise<object> {
    const pool = new Pool(host, options, call);
    host.pool = pool;
    await host.during(() => pool.start(call.signal));
    return { pool: pool.status };
  },

  poolStatus: async (host: Host) => ({ pool: poolOf(host).status }),

  async stopPool(host: Host): Promise<object> {
    await host.during(() => poolOf(host).stop());
    return { last: host.isEnding };
  },
} satisfies Record<string, Operation>;
