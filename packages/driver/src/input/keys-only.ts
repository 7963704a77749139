// Typing into what keeps no text of its own to read back: a terminal, a grid's cell, a canvas.
import { DriverError } from "../common/error.ts";
import { sleep } from "../common/time.ts";
import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import type { Field } from "../page/fields.ts";
import { assertNoKeyHeld, focusedElement, inspectField } from "./fields.ts";
import { unlessDialog } from "./perform.ts";
import { typeSecret } from "./secrets.ts";

/** A page may draw what it took only with a later frame, or after a server's echo. */
const LOOKS_MS = [0, 30, 120, 350];
/** For a cell to open its editor. */
const OPENING_LOOKS_MS = [0, 30, 70];
/** Inserted text would not reach what listens to keys, so it goes in pieces that are short enough to be typed. */
const PIECES = /\n|\t|[^\n\t]{1,24}/gu;

async function holdsSoon(looks: number[], holds: () => Promise<boolean>): Promise<boolean> {
  for (const pause of looks) {
    await sleep(pause);
    if (await holds()) return true;
  }
  return false;
}

async function sendKeys(frame: Frame, text: string): Promise<void> {
  const { keyboard } = frame.tab;
  for (const [piece] of text.matchAll(PIECES)) {
    if (piece === "\n" || piece === "\t") await keyboard.press(piece === "\n" ? "Enter" : "Tab", frame);
    else await keyboard.type(piece, frame);
  }
}

/** Runs `send`, and throws `not_kept` unless the page shows some sign of having taken what it sent. */
export async function expectUptake(frame: Frame, send: () => Promise<void>): Promise<void> {
  await frame.call(driverScript, "watchUptake");
  await send();
  if (await holdsSoon(LOOKS_MS, () => unlessDialog(frame.call(driverScript, "wasTaken"), true))) return;
  throw new DriverError("not_kept", "Nothing took the text.", "Click where it should go first, or name a field.");
}

/** Types wherever the focus is, field or not. Throws `not_kept` if nothing takes the text. */
export function typeAtFocus(frame: Frame, text: string): Promise<void> {
  assertNoKeyHeld(frame);
  return text === "" ? Promise.resolve() : expectUptake(frame, () => sendKeys(frame, text));
}

/** If the first key makes a cell open its editor, it stops there, and resolves to that editor. */
export async function typeKeys(
  frame: Frame,
  field: Field,
  text: string,
  { secret, verify = true }: { secret?: boolean; verify?: boolean },
): Promise<Field | undefined> {
  await frame.call(driverScript, "focus", field.key);
  if (text === "") {
    if (field.value === "") return undefined;
    await expectUptake(frame, () => frame.tab.keyboard.press("Delete", frame));
    return undefined;
  }
  const send = (part: string): Promise<void> => (secret ? typeSecret(frame, field, part) : sendKeys(frame, part));
  const [first = ""] = text;
  let editor: Field | undefined;
  const type = async (): Promise<void> => {
    await send(first);
    if (await holdsSoon(OPENING_LOOKS_MS, () => frame.call(driverScript, "isEditing")))
      editor = await inspectField(await focusedElement(frame.tab));
    else await send(text.slice(first.length));
  };
  await (verify ? expectUptake(frame, type) : type());
  return editor;
}
