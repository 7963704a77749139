import { shared } from "./shared.ts";

/** Where scripts are off, as under `Content-Security-Policy: sandbox`, timers never fire. */
export function timers(): { work: boolean } {
  return shared("timers", () => {
    const state = { work: false };
    setTimeout(() => {
      state.work = true;
    });
    return state;
  });
}

/** Lets the page run the tasks that it has queued. */
export function tick(): Promise<void> {
  return timers().work ? new Promise((resolve) => setTimeout(resolve)) : Promise.resolve();
}
