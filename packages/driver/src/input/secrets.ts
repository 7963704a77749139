import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import type { Field } from "../page/fields.ts";
import { DEBOUNCE_MS, unlessDialog } from "./perform.ts";

/** Longer text goes in at once, as it does when it is no secret. */
const MOST_PIECES = 48;

/** Types by real keys only for as long as the tab has no other frame, which could take the focus and with it the keys. */
export async function typeSecret(frame: Frame, field: Field, text: string): Promise<void> {
  const { tab } = frame;
  const characters = [...text];
  const pieces = characters.length > MOST_PIECES ? [text] : characters;
  while (pieces.length > 0 && tab.frames.size === 1) await tab.keyboard.type(pieces.shift() ?? "", frame);
  if (pieces.length === 0) return;
  tab.noteInput();
  await unlessDialog(frame.call(driverScript, "insertConfined", field.key, pieces), undefined);
  tab.noteCause(DEBOUNCE_MS);
}
