import { sleep } from "../common/time.ts";
import { driverScript } from "./page-script.ts";
import type { Tab } from "./tab.ts";

/** What a page may need between an answer from the network and the change that it makes of it. */
const ANSWER_GRACE_MS = 40;

/** How long the tab will stay restless for all that the host knows, or 0. */
function restsIn(tab: Tab): number {
  const now = performance.now();
  const navigation = tab.navigations.of(tab.id);
  if (tab.requests.busy || (navigation?.ended === false && !navigation.committed)) return 10;
  return Math.max(
    0,
    tab.restlessUntil - now,
    tab.hoveringUntil - now,
    tab.requests.lastEndedAt + ANSWER_GRACE_MS - now,
  );
}

/**
 * Waits until the DOM, finite animations and the requests that the last input caused are at rest.
 * `look` asks the page, which answers with the result or with `restsIn()` of `@itb/driver/page`,
 * so a page at rest costs one round trip. Resolves to undefined if the time ran out.
 */
export async function whenAtRest<T extends object>(
  tab: Tab,
  timeoutMs: number,
  look: () => Promise<T | number>,
): Promise<T | undefined> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    tab.assertUsable();
    let wait = restsIn(tab);
    if (wait === 0) {
      const seen = await look();
      if (typeof seen !== "number" && !tab.requests.busy) return seen;
      wait = typeof seen === "number" ? seen : 0;
    }
    const left = deadline - performance.now();
    if (left <= 0) return undefined;
    await sleep(Math.ceil(Math.min(wait, left, 100)));
  }
}

/** True once the page is at rest, false if the time ran out. */
export async function settle(tab: Tab, timeoutMs = 1000): Promise<boolean> {
  return (
    (await whenAtRest(tab, timeoutMs, async () => (await tab.top.call(driverScript, "restsIn")) || {})) !== undefined
  );
}
