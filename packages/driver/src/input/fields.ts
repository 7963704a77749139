import { DriverError } from "../common/error.ts";
import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import type { Tab } from "../core/tab.ts";
import type { ElementHandle } from "../core/types.ts";
import type { Field } from "../page/fields.ts";

const LONGEST_QUOTE = 200;
const AROUND = 30;

/** The element that has the focus, through shadow roots and frames of any origin. */
export async function focusedElement(tab: Tab): Promise<ElementHandle> {
  for (let frame: Frame = tab.top; ; ) {
    const { key, isFrame } = await frame.call(driverScript, "focused");
    const inner = isFrame ? await frame.frameOf({ frame, key }) : undefined;
    if (!inner) return { frame, key };
    frame = inner;
  }
}

/** The field that an element is, labels or wraps. Throws `not_actionable` if nothing can be typed there. */
export function inspectField({ frame, key }: ElementHandle): Promise<Field> {
  return frame.call(driverScript, "inspectField", key);
}

export function focus({ frame, key }: ElementHandle): Promise<void> {
  return frame.call(driverScript, "focus", key);
}

/** With a key down, letters would be shortcuts. */
export function assertNoKeyHeld({ tab }: Frame): void {
  const { held } = tab.keyboard;
  if (held.length > 0) throw new DriverError("not_actionable", `${held.join("+")} is still down.`, "Let it go first.");
}

export function notKept({ password }: Pick<Field, "password">, held: string, why = ""): DriverError {
  const holds = password ? `${held.length} characters` : JSON.stringify(held.slice(0, LONGEST_QUOTE));
  const details = { ...(!password && { value: held }), reason: why ? undefined : "value_changed" };
  const message = `The field did not keep the text; it holds ${holds}.`;
  return new DriverError("not_kept", message, why || "Check the field's format and length.", details);
}

/** For a long text, of which only the first difference is quoted. */
export function differs(wanted: string, held: string, outcome = ""): DriverError {
  let at = 0;
  while (at < held.length && held[at] === wanted[at]) at++;
  const line = held.slice(0, at).split("\n").length;
  const quote = (text: string): string => JSON.stringify(text.slice(Math.max(0, at - AROUND), at + AROUND));
  const message = `The text was not kept: line ${line} has ${quote(held)}, not ${quote(wanted)}.${outcome}`;
  return new DriverError("not_kept", message, "It may be read-only, or change what is typed.");
}
