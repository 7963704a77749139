import { rmSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isAlive, type SessionStore } from "@itb/session-store";
import { asItbError } from "../protocol/errors.ts";
import type { Caller, RequestBody, SessionDetails, StoredSession, SuccessReport } from "../protocol/messages.ts";
import { homeOf, sessionStore } from "../protocol/store.ts";
import { HostConnection, hostGone } from "./connection.ts";
import { isOwnHost } from "./host-identity.ts";

const STOP_LIMIT_MS = 15_000;
/** Five missed heartbeats. */
const STOP_SILENCE_MS = 10_000;
const BRIEF_MS = 3000;

function visibleTo(caller: Caller, records: StoredSession[]): StoredSession[] {
  const owner = caller.rules?.owner;
  return owner === undefined ? records : records.filter(({ details }) => details?.owner === owner);
}

/** A watchdog removes a dead host's files, unless it was killed with the host. */
function sweep({ details, pid, process_start }: StoredSession): void {
  if (isAlive({ pid, process_start }) || !basename(details?.scratch ?? "").startsWith("itb-")) return;
  try {
    rmSync(details.scratch, { recursive: true, force: true });
  } catch {
    // A browser that is still dying writes there; its watchdog comes after it.
  }
}

/** Dead ones are cleared away. */
export function liveRecords(store: SessionStore<SessionDetails>): StoredSession[] {
  store.prune().forEach(sweep);
  return store.records();
}

/** The caller's live sessions. */
export function liveSessions(caller: Caller): StoredSession[] {
  return visibleTo(caller, liveRecords(sessionStore(homeOf(caller))));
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

/** One request over a connection of its own. It fails if the host gives no sign of life for `silenceMs`. */
export async function requestOnce(
  caller: Caller,
  { details }: StoredSession,
  body: RequestBody,
  silenceMs?: number,
): Promise<SuccessReport> {
  const connection = new HostConnection({ ...details }, silenceMs);
  try {
    return await connection.request(caller, body);
  } finally {
    connection.close();
  }
}

/** For a listing, which one frozen host must not hold up. */
export function askBriefly(caller: Caller, record: StoredSession, body: RequestBody): Promise<SuccessReport> {
  return requestOnce(caller, record, body, BRIEF_MS);
}

async function waitForEnd(record: StoredSession): Promise<void> {
  for (const end = Date.now() + STOP_LIMIT_MS; isAlive(record) && Date.now() < end; ) await sleep(10);
}

/** Asks a host to end something. One that is frozen or speaks another protocol is ended whole, with all its sessions. */
export async function askToEnd(caller: Caller, record: StoredSession, body: RequestBody): Promise<void> {
  try {
    if (isAlive(record) && (await requestOnce(caller, record, body, STOP_SILENCE_MS)).last) await waitForEnd(record);
  } catch (error) {
    const { code } = asItbError(error);
    if (code === "no_session" || (isAlive(record) && !isOwnHost(record, homeOf(caller)))) return;
    for (const signal of code === "timeout" ? ["SIGKILL"] : ["SIGTERM", "SIGKILL"]) {
      try {
        if (isAlive(record)) process.kill(record.pid, signal);
      } catch {
        // It has ended this very moment.
      }
      await waitForEnd(record);
    }
  }
  sweep(record);
}

export async function stopSession(caller: Caller, record: StoredSession): Promise<void> {
  await askToEnd(caller, record, { operation: "stop", params: { session: record.id } });
  sessionStore(homeOf(caller)).remove(record.id);
}
