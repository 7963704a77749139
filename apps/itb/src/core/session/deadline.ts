import { setTimeout as sleep } from "node:timers/promises";

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 80;

/** The time that a call has for a wait. */
export class Deadline {
  readonly seconds: number;
  /** Whether this wait is the last chance, or only one look of a longer one. */
  readonly isFinal: boolean;
  readonly #end: number;
  readonly #signal: AbortSignal;
  #pauseMs = FIRST_PAUSE_MS;

  constructor(seconds: number, { signal, isTrial }: { signal: AbortSignal; isTrial?: boolean }) {
    this.isFinal = !isTrial;
    this.seconds = seconds;
    this.#end = performance.now() + seconds * 1000;
    this.#signal = signal;
  }

  get leftMs(): number {
    return Math.max(0, this.#end - performance.now());
  }

  /** Pauses before the next look; false once the time is up. Throws if the call was cancelled. */
  async pause(): Promise<boolean> {
    this.#signal.throwIfAborted();
    if (this.leftMs === 0) return false;
    await sleep(Math.min(this.#pauseMs, Math.ceil(this.leftMs)));
    this.#pauseMs = Math.min(this.#pauseMs * 1.5, LONGEST_PAUSE_MS);
    this.#signal.throwIfAborted();
    return true;
  }

  /** Runs work with a signal that is aborted when the time is up, with `late` as its reason, or with the call. */
  async bound<T>(late: () => Error, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    // Not `AbortSignal.timeout`: Node 20 collects one that only `AbortSignal.any` holds.
    const controller = new AbortController();
    const cancel = (): void => controller.abort(this.#signal.reason);
    const timer = setTimeout(() => controller.abort(late()), this.leftMs);
    this.#signal.addEventListener("abort", cancel);
    try {
      this.#signal.throwIfAborted();
      return await work(controller.signal);
    } catch (error) {
      throw controller.signal.aborted ? controller.signal.reason : error;
    } finally {
      clearTimeout(timer);
      this.#signal.removeEventListener("abort", cancel);
    }
  }
}
