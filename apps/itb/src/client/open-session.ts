import type { Call } from "../declaration/command.ts";
import type { OpenOptions } from "../host/open-options.ts";
import type { SuccessReport } from "../protocol/messages.ts";
import { HostConnection } from "./connection.ts";
import { spawnHost } from "./spawn-host.ts";

export interface OpenedSession {
  report: SuccessReport & { session_id: string; pid: number };
  /** Closing it ends the session, unless that is detached. */
  connection: HostConnection;
}

/** Starts a host, and a session in it. If that fails, nothing is left running. */
export async function openSession(call: Call, options: OpenOptions): Promise<OpenedSession> {
  const connection = new HostConnection(await spawnHost(call));
  try {
    const report = await connection.request(call, { operation: "open", params: options });
    return { report: report as OpenedSession["report"], connection };
  } catch (error) {
    connection.close();
    throw error;
  }
}
