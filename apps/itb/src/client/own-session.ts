import type { Caller, SuccessReport } from "../protocol/messages.ts";
import { openSession } from "./open-session.ts";

export type Ask = (command: string, args: Record<string, unknown>, caller?: Caller) => Promise<SuccessReport>;

/** Opens a session for one piece of work, which is given the report of its start. It ends with the work, or with this process. */
export async function inOwnSession<Result>(
  call: Caller & { signal: AbortSignal },
  options: object,
  work: (ask: Ask, started: SuccessReport) => Promise<Result>,
): Promise<Result> {
  const { report, connection } = await openSession(call, { ...options, tied: true });
  const session = report.session_id;
  const hangUp = (): void => connection.close();
  call.signal.addEventListener("abort", hangUp);
  try {
    return await work((command, args, caller = call) => {
      call.signal.throwIfAborted();
      return connection.request(caller, { session, command, args });
    }, report);
  } finally {
    call.signal.removeEventListener("abort", hangUp);
    await connection.request(call, { operation: "stop", params: { session } }).catch(() => {});
    hangUp();
  }
}
