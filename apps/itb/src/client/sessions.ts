import { rmSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isAlive } from "@itb/session-store";
import { asItbError } from "../protocol/errors.ts";
import type { Caller, RequestBody, StoredSession, SuccessReport } from "../protocol/messages.ts";
import { homeOf, sessionStore } from "../protocol/store.ts";
import { HostConnection, hostGone } from "./connection.ts";

const STOP_LIMIT_MS = 15_000;

function visibleTo(caller: Caller, records: StoredSession[]): StoredSession[] {
  const owner = caller.rules?.owner;
  return owner === undefined ? records : records.filter(({ details }) => details?.owner === owner);
}

/** A watchdog removes a dead host's files, unless it was killed with the host. */
function sweep({ details }: StoredSession): void {
  if (!basename(details?.scratch ?? "").startsWith("itb-")) return;
  try {
    rmSync(details.scratch, { recursive: true, force: true });
  } catch {
    // A browser that is still dying writes there; its watchdog comes after it.
  }
}

/** The caller's live sessions. Dead ones are cleared away. */
export function liveSessions(caller: Caller): StoredSession[] {
  const store = sessionStore(homeOf(caller));
  store.prune().forEach(sweep);
  return visibleTo(caller, store.records());
}

/** Throws `no_session`. The record may be a dead session's. */
export function findRecord(caller: Caller, query: string): StoredSession {
  const store = sessionStore(homeOf(caller));
  return store.find(query, visibleTo(caller, store.records()));
}

function forget(caller: Caller, record: StoredSession): void {
  sessionStore(homeOf(caller)).remove(record.id);
  sweep(record);
}

/** Throws `no_session`; or `browser_gone`, once, for a session that has died. */
export function findSession(caller: Caller, query: string): StoredSession {
  const record = findRecord(caller, query);
  if (isAlive(record)) return record;
  forget(caller, record);
  throw hostGone();
}

/** An open connection breaks alike when its session dies and when it is stopped. Only the record tells which. */
export function explainLoss(thrown: unknown, caller: Caller, id: string): unknown {
  const { code, details } = asItbError(thrown);
  try {
    if (code === "browser_gone" && !details.acted) findRecord(caller, id);
    return thrown;
  } catch (missing) {
    return missing;
  }
}

/** One request over a connection of its own. */
export async function requestOnce(
  caller: Caller,
  { details }: StoredSession,
  body: RequestBody,
): Promise<SuccessReport> {
  const connection = new HostConnection({ ...details });
  try {
    return await connection.request(caller, body);
  } finally {
    connection.close();
  }
}

async function ended(record: StoredSession, limitMs: number): Promise<boolean> {
  for (const end = Date.now() + limitMs; isAlive(record) && Date.now() < end; ) await sleep(10);
  return !isAlive(record);
}

/** Also stops a session whose host is frozen or speaks another protocol, and with it that host's others. */
export async function stopSession(caller: Caller, record: StoredSession): Promise<void> {
  try {
    const { last } = await requestOnce(caller, record, { operation: "stop", params: { session: record.id } });
    if (last) await ended(record, STOP_LIMIT_MS);
  } catch (error) {
    const { code } = asItbError(error);
    if (code === "no_session") return sessionStore(homeOf(caller)).remove(record.id);
    for (const signal of code === "timeout" ? ["SIGKILL"] : ["SIGTERM", "SIGKILL"]) {
      if (isAlive(record)) process.kill(record.pid, signal);
      await ended(record, STOP_LIMIT_MS);
    }
    forget(caller, record);
  }
}
