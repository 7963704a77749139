import type { remote } from "webdriver";
import { DriverError, lostItsDocument } from "../common/error.ts";
import type { Frame } from "../core/frame.ts";
import type { Tab } from "../core/tab.ts";

/** Pages commonly wait 300 ms after typing or hovering before they answer. */
export const DEBOUNCE_MS = 380;
/** Time for the answer to a click or a key to begin. */
export const REACTION_MS = 30;

/** Looks at what input did. If it opened a dialog, the page cannot be asked, and `assumed` stands. */
export function unlessDialog<T>(look: Promise<T>, assumed: T): Promise<T> {
  return look.catch((error) => (error.code === "dialog_open" ? assumed : Promise.reject(error)));
}

/** Sends real input. If it opens a dialog, or ends the document or the tab, it has arrived all the same. */
export async function deliver(
  tab: Tab,
  send: () => Promise<unknown>,
  kind: "hover" | "press",
  debounceMs: number,
): Promise<void> {
  tab.assertUsable();
  if (kind === "press") tab.noteInput();
  else tab.noteCause();
  try {
    await tab.ask(send);
  } catch (error) {
    const interrupted = error instanceof DriverError && (error.code === "dialog_open" || error.code === "stale");
    if (!interrupted && !lostItsDocument(error)) throw error;
  }
  tab.noteCause(kind === "press" ? debounceMs : 0);
  // A press ends the wait for what hovering alone would have opened.
  tab.hoveringUntil = kind === "hover" ? performance.now() + debounceMs : 0;
}

export function perform(frame: Frame, actions: remote.InputSourceActions[], debounceMs: number): Promise<void> {
  const { tab } = frame;
  const context = tab.context.browser.delegate.routesInputToFrames ? tab.id : frame.id;
  const types = new Set(actions.flatMap((source) => source.actions.map(({ type }) => type)));
  const presses = [...types].some((type) => type !== "pointerMove");
  // While the browser carries a drag, the page hears no keys.
  if (types.has("pointerDown") || (types.has("keyDown") && !tab.mouse.isDown)) tab.pressedAt = performance.now();
  return deliver(
    tab,
    () => tab.client.inputPerformActions({ context, actions }),
    presses ? "press" : "hover",
    debounceMs,
  );
}
