import type { remote } from "webdriver";
import { DriverError, lostItsDocument } from "../error.ts";
import type { Frame } from "../frame.ts";

/** Pages commonly wait 300 ms after typing or hovering before they answer. */
export const DEBOUNCE_MS = 380;
/** Time for the answer to a click or a key to begin. */
export const REACTION_MS = 30;

/** Looks at what input did. If it opened a dialog, the page cannot be asked, and `assumed` stands. */
export function unlessDialog<T>(look: Promise<T>, assumed: T): Promise<T> {
  return look.catch((error) => (error.code === "dialog_open" ? assumed : Promise.reject(error)));
}

/** Sends real input. If it opens a dialog, or ends the document or the tab, it has arrived all the same. */
export async function perform(frame: Frame, actions: remote.InputSourceActions[], debounceMs: number): Promise<void> {
  const { tab } = frame;
  tab.assertUsable();
  // Chromium routes input to frames by itself; Firefox loses what is sent past a cross-origin one.
  const context = tab.context.browser.kind === "firefox" ? frame.id : tab.id;
  if (actions.some((source) => source.actions.some(({ type }) => type !== "pointerMove"))) tab.noteInput();
  else tab.noteCause();
  try {
    await tab.ask((client) => client.inputPerformActions({ context, actions }));
  } catch (error) {
    const interrupted = error instanceof DriverError && (error.code === "dialog_open" || error.code === "stale");
    if (!interrupted && !lostItsDocument(error)) throw error;
  }
  tab.noteCause(debounceMs);
}
