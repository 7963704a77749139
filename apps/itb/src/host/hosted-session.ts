import type { Session, SessionSettings } from "../core/session/session.ts";
import { asItbError, type ItbError } from "../protocol/errors.ts";
import type { StoredSession } from "../protocol/messages.ts";
import type { Call } from "../spec/command.ts";
import type { SharedBrowser } from "./browsers/shared-browser.ts";

/** Enough for input that has begun to end, so that no key or button stays down. */
const CANCEL_GRACE_MS = 1000;

/** Who a session is, and what ends it. A fork takes over all but its id and name. */
export interface SessionPlan {
  id: string;
  name?: string;
  owner?: string;
  /** 0 for never. */
  idleSeconds: number;
  /** The session ends when this is aborted. */
  tie?: AbortSignal;
  /** It gets no record, so no other call finds it. */
  unlisted?: boolean;
  settings: SessionSettings;
}

/** A session's life in its host: its record, its queue of calls, and its idle time. */
export class HostedSession {
  readonly session: Session;
  readonly shared: SharedBrowser;
  readonly plan: SessionPlan;
  record: StoredSession | undefined;
  readonly #idleMs: number;
  readonly #stop: () => void;
  readonly #calls = new Set<AbortController>();
  #queue: Promise<unknown> = Promise.resolve();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #endReason: ItbError | undefined;

  constructor(session: Session, shared: SharedBrowser, plan: SessionPlan, stop: () => void) {
    this.session = session;
    this.shared = shared;
    this.plan = plan;
    this.#idleMs = plan.idleSeconds * 1000;
    this.#stop = stop;
    plan.tie?.addEventListener("abort", stop);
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
      return this.#run(work, { ...outer, signal });
    });
    this.#queue = done
      .catch(() => {})
      .then(() => {
        outer.signal.removeEventListener("abort", cancel);
        this.#calls.delete(controller);
        if (this.#calls.size === 0 && this.#idleMs > 0 && !this.#endReason)
          this.#idleTimer = setTimeout(this.#stop, this.#idleMs);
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
    this.plan.tie?.removeEventListener("abort", this.#stop);
    for (const controller of this.#calls) controller.abort(reason);
  }

  /** The next call must not wait out the time limits of one that was cancelled. */
  async #run<T>(work: (call: Call) => Promise<T>, call: Call): Promise<T> {
    const { context } = this.session;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const interruptSoon = (): void => {
      timer = setTimeout(() => context.interrupt(), CANCEL_GRACE_MS);
    };
    call.signal.addEventListener("abort", interruptSoon);
    try {
      return await work(call);
    } finally {
      call.signal.removeEventListener("abort", interruptSoon);
      clearTimeout(timer);
      await context.resume();
    }
  }

  async close(reason: ItbError): Promise<void> {
    this.end(reason);
    await this.session.close();
    await this.shared.release(this.session.context);
  }
}
