import { setTimeout as sleep } from "node:timers/promises";
import type { Call } from "../../spec/command.ts";

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 80;

/** The time that a command has for a wait. */
export class Deadline {
  readonly seconds: number;
  /** Whether this wait is the last chance, or only one look of a longer one. */
  readonly isFinal: boolean;
  readonly #deadline: number;
  readonly #signal: AbortSignal;
  #pauseMs = FIRST_PAUSE_MS;

  constructor(seconds: number, { signal, controlsOnly }: Pick<Call, "signal" | "controlsOnly">) {
    this.isFinal = !controlsOnly;
    this.seconds = seconds;
    this.#deadline = performance.now() + seconds * 1000;
    this.#signal = signal;
  }

  get leftMs(): number {
    return Math.max(0, this.#deadline - performance.now());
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
}
