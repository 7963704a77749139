import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DriverError, lostItsDocument, messageOf, ProtocolError } from "../common/error.ts";
import { ActionWaiter } from "./action-waiter.ts";
import { CALLED_OFF, loadFailure } from "./navigations.ts";
import { driverScript, SANDBOX } from "./page-script.ts";
import { SILENCE_MS, type Tab } from "./tab.ts";

const LOAD_MS = 30_000;
const START_LAG_MS = 2000;

/** The browser's answer to a navigation command comes late or never, so the events decide. */
async function go(tab: Tab, what: string, timeoutMs: number, send: () => Promise<unknown>): Promise<void> {
  tab.assertUsable();
  const deadline = performance.now() + timeoutMs;
  const waiter = new ActionWaiter(tab);
  const before = tab.navigations.begun;
  const { changes, downloads } = tab.context;
  const downloadsBefore = downloads.begun;
  let outcome: { error?: unknown } | undefined;
  tab.noteCause();
  void send()
    .then(() => ({}))
    .catch((error: unknown) => ({ error }))
    .then((result) => {
      outcome = result;
      changes.notify();
    });
  const begun = (): boolean => (tab.navigations.of(tab.id)?.index ?? -1) >= before;
  await changes.until(() => begun() || outcome !== undefined || tab.obstacle !== undefined, timeoutMs);
  if (!begun() && !outcome && !tab.obstacle) {
    throw new DriverError("timeout", `The page did not let go for ${what}.`, "Allow more time.", {
      reason: "more_time",
    });
  }
  await waiter.wait(Math.max(deadline - performance.now(), 0) + 1).catch((error) => {
    throw error.code === "timeout" ? retimed(error, timeoutMs) : error;
  });
  const navigation = begun() ? tab.navigations.of(tab.id) : undefined;
  if (tab.obstacle || navigation?.status || downloads.begun > downloadsBefore) return;
  await changes.until(() => outcome !== undefined, START_LAG_MS);
  const { error } = outcome ?? {};
  if (error instanceof ProtocolError && error.kind === "no such history entry") {
    throw new DriverError("navigation_failed", `There is no page to go ${what} to.`, "Navigate to an address instead.");
  }
  if (!error || lostItsDocument(error) || (navigation?.committed && CALLED_OFF.test(messageOf(error)))) return;
  if (
    CALLED_OFF.test(messageOf(error)) &&
    (await changes.until(() => downloads.begun > downloadsBefore, START_LAG_MS))
  ) {
    return waiter.wait(timeoutMs);
  }
  if (error instanceof DriverError) throw error;
  throw loadFailure(what, messageOf(error), "Check the address.");
}

/** Names the caller's limit, rather than the part of it that was left. */
function retimed(error: DriverError, timeoutMs: number): DriverError {
  return new DriverError(error.code, error.message.replace(/in [\d.]+ s\.$/, `in ${timeoutMs / 1000} s.`), error.hint, {
    reason: error.reason,
  });
}

async function reachable({ context: { browser } }: Tab, url: string): Promise<string> {
  if (!browser.setup.sendsPages || !url.startsWith("file:") || !existsSync(new URL(url))) return url;
  // The other machine may be of another system.
  const copy = (await browser.shareFile(fileURLToPath(url))).replaceAll("\\", "/").replace(/^\/?/, "/");
  const { search, hash } = new URL(url);
  return `file://${encodeURI(copy).replace(/[?#]/g, encodeURIComponent)}${search}${hash}`;
}

/** Resolves once the page has loaded. An error page from the server is a success, with `tab.status`. */
export async function navigate(tab: Tab, address: string, timeoutMs = LOAD_MS): Promise<void> {
  const url = await reachable(tab, address);
  return go(tab, url, timeoutMs, () =>
    tab.client.browsingContextNavigate({ context: tab.id, url, wait: "interactive" }),
  );
}

export function reload(tab: Tab, timeoutMs = LOAD_MS): Promise<void> {
  return go(tab, tab.url, timeoutMs, () => tab.client.browsingContextReload({ context: tab.id, wait: "interactive" }));
}

export function traverseHistory(tab: Tab, direction: "back" | "forward", timeoutMs = LOAD_MS): Promise<void> {
  return go(tab, direction, timeoutMs, async () => {
    const [url, begun] = [tab.url, tab.navigations.begun];
    await tab.client.browsingContextTraverseHistory({ context: tab.id, delta: direction === "back" ? -1 : 1 });
    // The answer may come before the first sign of the move.
    await tab.context.changes.until(() => tab.url !== url || tab.navigations.begun > begun, START_LAG_MS / 4);
    if (tab.navigations.begun === begun) tab.top.url = await tab.top.call(driverScript, "address");
  });
}

/** Whether the page still runs its event loop. One that is known to be silent gets only a moment. */
export async function answers(tab: Tab): Promise<boolean> {
  const ping = { expression: "0", target: { context: tab.id, sandbox: SANDBOX }, awaitPromise: false };
  const going = tab.navigations.of(tab.id);
  if (tab.health === "well" && going && !going.ended && !going.committed) return true;
  try {
    await tab.ask((client) => client.scriptEvaluate(ping), tab.health === "silent" ? 500 : SILENCE_MS);
    return true;
  } catch (error) {
    return !(error instanceof DriverError && error.code === "timeout");
  }
}
