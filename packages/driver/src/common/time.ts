import { DriverError } from "./error.ts";

/** For what the browser does without any page's help. */
export const BROWSER_LIMIT_MS = 20_000;
/** The longest delay that a timer takes; anything longer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function startTimer(callback: () => void, ms: number): ReturnType<typeof setTimeout> {
  return setTimeout(callback, Math.max(0, Math.min(ms, LONGEST_TIMER_MS)));
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => startTimer(resolve, ms));
}

/** The promise's value, or undefined if it takes longer than this. */
export function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = startTimer(() => resolve(undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function browserSilent(): DriverError {
  return new DriverError("timeout", "The browser gives no answer.", "Try again, or start a new session.");
}

/** The answer to a command that no page can hold up. Throws `timeout` if the browser is frozen. */
export async function inTime<T>(command: Promise<T>): Promise<T> {
  const answer = await within(
    BROWSER_LIMIT_MS,
    command.then((value) => ({ value })),
  );
  if (answer) return answer.value;
  throw browserSilent();
}

export function seconds(ms: number): string {
  return `${Number((ms / 1000).toFixed(2))} s`;
}

/** Lets callers wait for a condition over state that events change, without polling. */
export class Changes {
  readonly #watchers = new Set<() => void>();

  notify(): void {
    for (const watcher of [...this.#watchers]) watcher();
  }

  /** Returns the function that stops watching. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** True as soon as the condition holds, false when the time is up. */
  until(holds: () => boolean, timeoutMs: number): Promise<boolean> {
    if (holds()) return Promise.resolve(true);
    return new Promise((resolve) => {
      const finish = (held: boolean): void => {
        clearTimeout(timer);
        unwatch();
        resolve(held);
      };
      const timer = startTimer(() => finish(holds()), timeoutMs);
      const unwatch = this.watch(() => holds() && finish(true));
    });
  }
}
