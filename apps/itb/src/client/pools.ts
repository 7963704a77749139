import { ItbError } from "../protocol/errors.ts";
import type { Caller, PoolStatus, StoredSession } from "../protocol/messages.ts";
import { homeOf, poolStore } from "../protocol/store.ts";
import { askBriefly, askToEnd, liveRecords } from "./sessions.ts";

/** Dead ones are cleared away. */
export function livePools(caller: Caller): StoredSession[] {
  return liveRecords(poolStore(homeOf(caller)));
}

export function findPool(caller: Caller, name: string): StoredSession {
  const pools = livePools(caller);
  const found = pools.find((pool) => pool.name === name);
  if (found) return found;
  const others = pools.length > 0 ? `, or use one of: ${pools.map((pool) => pool.name).join(", ")}` : "";
  throw new ItbError("no_session", `There is no pool "${name}".`, `Run: itb pool start ${name} --size 2${others}`);
}

/** Only what its record says, if its host gives no answer. */
export async function poolStatus(caller: Caller, record: StoredSession): Promise<Partial<PoolStatus>> {
  const { name, pid, details } = record;
  return askBriefly(caller, record, { operation: "poolStatus", params: {} }).then(
    ({ pool }) => pool as PoolStatus,
    (error: Error) => ({ name, ready: 0, pid, browser: details?.browser, problem: error.message }),
  );
}

export async function stopPool(caller: Caller, record: StoredSession): Promise<void> {
  await askToEnd(caller, record, { operation: "stopPool", params: {} });
  poolStore(homeOf(caller)).remove(record.id);
}
