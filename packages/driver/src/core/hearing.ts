import { DriverError } from "../common/error.ts";
import { within } from "../common/time.ts";
import type { Frame } from "./frame.ts";
import { driverScript } from "./page-script.ts";
import type { Tab } from "./tab.ts";

/** A page's clock is coarse on purpose. */
const CLOCK_SLACK_MS = 2;
const ANSWER_LIMIT_MS = 2000;
/** Input may reach another process a moment after the browser has confirmed it. */
const SECOND_LOOK_MS = 250;

/**
 * Throws unless some document of the tab has heard a button or a key since the last press was sent. Whatever the
 * browser lays over a page swallows input, and confirms it all the same. `topAgo` is the top document's answer.
 */
export async function assertHeard(tab: Tab, topAgo: number, hasAnswered: () => boolean): Promise<void> {
  const isSincePress = (ago: number): boolean => ago <= performance.now() - tab.pressedAt + CLOCK_SLACK_MS;
  if (isSincePress(topAgo)) return;
  // A frame that gives no answer may be busy with what it heard.
  const hasHeard = async (frame: Frame): Promise<boolean> =>
    isSincePress((await within(ANSWER_LIMIT_MS, frame.call(driverScript, "heardAgo")).catch(() => 0)) ?? 0);
  for (const pause of [0, SECOND_LOOK_MS]) {
    if (await tab.context.changes.until(hasAnswered, pause)) return;
    if ((await Promise.all([...tab.frames.values()].map(hasHeard))).includes(true)) return;
  }
  const message = "The page did not hear the input. Something of the browser's own, such as a prompt, lies over it.";
  throw new DriverError("not_actionable", message, "Open the address in a new tab.", { reason: "unheard" });
}
