import type { Frame } from "../core/frame.ts";
import { assertNoKeyHeld } from "./fields.ts";
import { expectUptake } from "./keys-only.ts";

/** Pastes the context's clipboard where the focus is, with a real event. Throws `not_kept` if nothing takes it. */
export function paste(frame: Frame): Promise<void> {
  assertNoKeyHeld(frame);
  const { keyboard, context } = frame.tab;
  // To a terminal, Control+v is a character.
  return expectUptake(frame, () => keyboard.press(context.browser.isOnMac ? "Meta+v" : "Shift+Insert", frame));
}
