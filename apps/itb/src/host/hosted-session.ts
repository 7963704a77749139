import type { Call } from "../declaration/command.ts";
import { asItbError, type ItbError } from "../protocol/errors.ts";
import type { StoredSession } from "../protocol/messages.ts";
import type { Session } from "../session/session.ts";

/** A session's life in its host: its record, its queue of calls, and its idle time. */
export class HostedSession {
  readonly session: Session;
  /** Absent for a session that no other call may find. */
  record: StoredSession | undefined;
  readonly #idleMs: number;
  readonly #onIdle: () => void;
  readonly #calls = new Set<AbortController>();
  #queue: Promise<unknown> = Promise.resolve();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #endReason: ItbError | undefined;

  constructor(session: Session, idleSeconds: number, onIdle: () => void) {
    this.session = session;
    this.#idleMs = idleSeconds * 1000;
    this.#onIdle = onIdle;
  }

  /** Runs the work after all earlier calls. Its caller is answered at once if the session ends meanwhile. */
  inTurn<T>(outer: Call, work: (call: Call) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const { signal } = controller;
    const cancel = (): void => controller.abort(outer.signal.reason);
    outer.signal.addEventListener("abort", cancel);
    if (outer.signal.aborted) cancel();
    if (this.#endReason) controller.abort(this.#endReason);
    this.#calls.add(controller);
    clearTimeout(this.#idleTimer);
    const done = this.#queue.then(() => {
      signal.throwIfAborted();
      return work({ ...outer, signal });
    });
    this.#queue = done
      .catch(() => {})
      .then(() => {
        outer.signal.removeEventListener("abort", cancel);
        this.#calls.delete(controller);
        if (this.#calls.size === 0 && this.#idleMs > 0 && !this.#endReason)
          this.#idleTimer = setTimeout(this.#onIdle, this.#idleMs);
      });
    return new Promise((resolve, reject) => {
      done.then(resolve, (error) =>
        reject(this.#endReason ? asItbError(this.#endReason, { acted: asItbError(error).details.acted }) : error),
      );
      // A moment later, so that the work's own error, which knows whether it had acted, comes first.
      signal.addEventListener("abort", () => setTimeout(() => reject(signal.reason), 200));
    });
  }

  /** Fails its running and waiting calls with this reason. */
  end(reason: ItbError): void {
    this.#endReason ??= reason;
    clearTimeout(this.#idleTimer);
    for (const controller of this.#calls) controller.abort(reason);
  }
}
