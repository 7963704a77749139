import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import { assertNoKeyHeld } from "./fields.ts";
import { expectUptake } from "./keys-only.ts";

/** Pastes the context's clipboard where the focus is, with a real event. Throws `not_kept` if nothing takes it. */
export async function paste(frame: Frame): Promise<void> {
  assertNoKeyHeld(frame);
  const { keyboard, context } = frame.tab;
  // To a terminal, Control+v is a character.
  const isTerminal = !context.browser.isOnMac && (await frame.call(driverScript, "isInKeyCatcher"));
  await expectUptake(frame, () => keyboard.press(isTerminal ? "Shift+Insert" : "ControlOrMeta+v", frame));
}
