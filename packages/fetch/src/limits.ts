import { type Context, createContext, runInContext } from "node:vm";
import { FetchError } from "./errors.ts";

const MIB = 1 << 20;
const [ELEMENTS_PER_MIB, MOST_ELEMENTS] = [50_000, 500_000];
/** What may be read of each kind of content, unless the caller sets a limit. */
export const DEFAULT_MAX_BYTES = { text: 5 * MIB, table: 16 * MIB, document: 64 * MIB };

/** How many bytes tell the kind of content, and so its limit. */
export const HEAD_BYTES = 4096;

/** The size and the time that one call may use. */
export class Limits {
  /** The limit for a document, and so the highest. */
  readonly maxBytes: number;
  /** Aborts when the time is up or the caller gives up. */
  readonly signal: AbortSignal;
  readonly #givenBytes: number | undefined;
  readonly #deadline: number;
  readonly #timeout: FetchError;
  readonly #timer: NodeJS.Timeout;
  #context: Context | undefined;

  constructor(maxBytes: number | undefined, seconds: number, caller?: AbortSignal) {
    this.#givenBytes = maxBytes;
    this.maxBytes = maxBytes ?? DEFAULT_MAX_BYTES.document;
    this.#deadline = performance.now() + seconds * 1000;
    this.#timeout = new FetchError(
      "timeout",
      `The fetch did not finish in ${seconds} s.`,
      "Raise the timeout.",
      "timeout",
    );
    const controller = new AbortController();
    // Not AbortSignal.timeout, which keeps Deno alive.
    this.#timer = setTimeout(() => controller.abort(this.#timeout), Math.min(seconds * 1000, 2 ** 31 - 1));
    this.signal = caller ? AbortSignal.any([controller.signal, caller]) : controller.signal;
  }

  /** Of one page, since memory follows its elements more than its bytes. It rises with a limit of bytes that is given. */
  get maxElements(): number {
    const scaled = Math.floor((ELEMENTS_PER_MIB * Math.max(this.#givenBytes ?? 0, DEFAULT_MAX_BYTES.text)) / MIB);
    return Math.min(scaled, MOST_ELEMENTS);
  }

  get secondsLeft(): number {
    return Math.max(0, this.#deadline - performance.now()) / 1000;
  }

  /** For long loops, during which no timer fires. */
  checkTime(): void {
    this.signal.throwIfAborted();
    if (this.secondsLeft === 0) throw this.#timeout;
  }

  checkSize(bytes: number, what: string, byDefault: number = DEFAULT_MAX_BYTES.document): void {
    const limit = this.#givenBytes ?? byDefault;
    if (bytes <= limit) return;
    throw new FetchError("too_large", `${what} is over the limit of ${limit} bytes.`, "Raise maxBytes.", "max_bytes");
  }

  /** The same sizes with less time, for a part of the call. */
  within(seconds: number): Limits {
    return new Limits(this.#givenBytes, seconds, this.signal);
  }

  /** Ends the wait for work that cannot be aborted itself. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(this.signal.reason);
      if (this.signal.aborted) abort();
      this.signal.addEventListener("abort", abort);
      work.then(resolve, reject).finally(() => this.signal.removeEventListener("abort", abort));
    });
  }

  /** Runs work that never yields, such as a parser, and interrupts it when the time is up. */
  run<T>(work: () => T): T {
    this.checkTime();
    try {
      // Making a context takes longer than reading a small page, and a mailbox has thousands.
      this.#context ??= createContext();
      const timeout = Math.min(Math.ceil(this.secondsLeft * 1000) + 1, 2 ** 31 - 1);
      return runInContext("work()", Object.assign(this.#context, { work }), { timeout });
    } catch (error) {
      this.checkTime();
      throw error;
    }
  }

  release(): void {
    clearTimeout(this.#timer);
  }
}
