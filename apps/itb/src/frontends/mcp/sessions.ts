import { HostConnection } from "../../client/connection.ts";
import { explainLoss, findSession, liveSessions } from "../../client/sessions.ts";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import type { Caller, StoredSession, SuccessReport } from "../../protocol/messages.ts";
import type { Call } from "../../spec/command.ts";

interface Line {
  connection?: HostConnection;
  queue: Promise<unknown>;
}

/** The server's sessions, each with an open line to its host, so that a step touches no disk. */
export class OwnSessions {
  readonly #caller: Caller;
  readonly #lines = new Map<string, Line>();
  #records: StoredSession[] | undefined;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** To be called when sessions may have come or gone. */
  refresh(): void {
    this.#records = undefined;
    for (const [id, { connection }] of this.#lines) if (connection && !connection.isOpen) this.#lines.delete(id);
  }

  get isEmpty(): boolean {
    this.#records ??= liveSessions(this.#caller);
    return this.#records.length === 0;
  }

  /** The session that a call means. With no name, that is the only one. */
  find(name: unknown): StoredSession {
    this.#records ??= liveSessions(this.#caller);
    const known = this.#records.find((record) => record.id === name || record.name === name);
    if (name !== undefined) return known ?? findSession(this.#caller, String(name));
    if (this.#records.length !== 1) this.#records = liveSessions(this.#caller);
    const [only, other] = this.#records;
    if (!only) throw new ItbError("no_session", "There is no session.", "Call start first.");
    if (!other) return only;
    const names = this.#records.map((record) => record.name ?? record.id);
    throw new ItbError("usage", "There are several sessions.", `Give session, one of: ${names.join(", ")}`);
  }

  /** Calls wait here for their turn, since cancelling one means hanging up the line. */
  request(record: StoredSession, command: string, args: Record<string, unknown>, call: Call): Promise<SuccessReport> {
    const line = this.#lines.get(record.id) ?? { queue: Promise.resolve() };
    this.#lines.set(record.id, line);
    const answer = line.queue.then(async () => {
      call.signal.throwIfAborted();
      if (!line.connection?.isOpen) line.connection = new HostConnection(record.details);
      const { connection } = line;
      const hangUp = (): void => connection.close();
      call.signal.addEventListener("abort", hangUp);
      try {
        return await connection.request(call, { session: record.id, command, args });
      } catch (error) {
        if (/^(no_session|browser_gone)$/.test(asItbError(error).code)) this.refresh();
        throw explainLoss(error, call, record.id);
      } finally {
        call.signal.removeEventListener("abort", hangUp);
      }
    });
    line.queue = answer.catch(() => {});
    return answer;
  }
}
