import type { Caller, HostAddress, SuccessReport } from "../protocol/messages.ts";
import { HostConnection } from "./connection.ts";
import { findPool } from "./pools.ts";
import { spawnHost } from "./spawn-host.ts";

type Call = Caller & { signal: AbortSignal };

interface Answered {
  report: SuccessReport;
  connection: HostConnection;
}

export interface OpenedSession {
  report: SuccessReport & { session_id: string; pid: number };
  /** Closing it ends the session, unless that is detached. */
  connection: HostConnection;
}

async function askHost(address: HostAddress, call: Call, operation: string, params: object): Promise<Answered> {
  const connection = new HostConnection(address);
  const cancel = (): void => connection.close();
  call.signal.addEventListener("abort", cancel);
  try {
    if (call.signal.aborted) cancel();
    return { report: await connection.request(call, { operation, params }), connection };
  } catch (error) {
    connection.close();
    throw error;
  } finally {
    call.signal.removeEventListener("abort", cancel);
  }
}

/** Starts a host for this operation. If that fails, nothing is left running. */
export async function askNewHost(call: Call, operation: string, params: object): Promise<Answered> {
  return askHost(await spawnHost(call), call, operation, params);
}

/** Opens a session, in a new host or in its pool's. If that fails, nothing is left running. */
export async function openSession(
  call: Call,
  options: { pool?: string; [key: string]: unknown },
): Promise<OpenedSession> {
  const address = options.pool === undefined ? await spawnHost(call) : findPool(call, options.pool).details;
  return (await askHost(address, call, "open", options)) as OpenedSession;
}
