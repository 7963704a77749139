import { DriverError } from "../common/error.ts";
import { sleep } from "../common/time.ts";
import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import type { Tab } from "../core/tab.ts";
import type { ElementHandle } from "../core/types.ts";
import type { Field, FieldReading } from "../page/fields.ts";
import { GAP } from "../page/rich-text.ts";
import { containsText, drawsEndOf, holdsProse, holdsText, isOtherNumber } from "./kept.ts";
import { DEBOUNCE_MS, unlessDialog } from "./perform.ts";

export interface TypeOptions {
  /** Where the text goes. By default it replaces the content. */
  place?: "replace" | "end" | "caret";
  /** False for a field that swallows its keys, such as a terminal. */
  verify?: boolean;
  /** Takes the focus away afterwards, so that the page hears `change`. */
  leave?: boolean;
}

/** A framework may take a moment to render what was typed. */
const SECOND_LOOKS_MS = [30, 120];
const EDITOR_LAG_MS = 30;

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

/** Selects from one character offset to another. Equal offsets place the caret. */
export async function selectText({ frame, key }: ElementHandle, start: number, end: number): Promise<void> {
  const isDone = await frame.call(driverScript, "selectText", key, start, end);
  frame.tab.noteInput();
  if (isDone) return;
  // Email and number fields, and some code editors, have no selection API.
  const { keyboard } = frame.tab;
  await keyboard.press("Home", frame);
  await keyboard.press("ControlOrMeta+Home", frame);
  for (let at = 0; at < end; at++) await keyboard.press(at < start ? "ArrowRight" : "Shift+ArrowRight", frame);
}

function notKept(field: Field, held: string, why = ""): DriverError {
  const holds = field.password ? `${held.length} characters` : JSON.stringify(held.slice(0, 200));
  const hint = why || "Check the field's format and length. For one that swallows its keys, pass --no-verify.";
  const details = field.password ? {} : { value: held };
  return new DriverError("not_kept", `The field did not keep the text; it holds ${holds}.`, hint, details);
}

async function enterByKeys(frame: Frame, field: Field, text: string, place: TypeOptions["place"]): Promise<void> {
  const { keyboard } = frame.tab;
  const prepared = await frame.call(driverScript, "beginTyping", field.key, place ?? "replace");
  if (!prepared && place === "end") await keyboard.press(field.kind === "line" ? "End" : "ControlOrMeta+End", frame);
  if (!prepared && place === "replace") await keyboard.press("ControlOrMeta+a", frame);
  // An editor keeps the old text's markup, and a mask its old digits, unless they are deleted first.
  const clears = place === "replace" && field.value !== "" && (text === "" || field.kind === "rich");
  if (clears) await keyboard.press("Backspace", frame);
  await (field.kind === "rich" ? keyboard.typeVerbatim(text, frame) : keyboard.type(text, frame));
}

function isKept(
  field: Field,
  text: string,
  place: TypeOptions["place"],
  { value, passedOn, typedPart, partial }: FieldReading,
): boolean {
  if (passedOn !== undefined && containsText(text, passedOn)) return true;
  if (partial && value !== field.value && (drawsEndOf(text, value, GAP) || (place === "end" && value.endsWith(text))))
    return true;
  if (place === "caret")
    return containsText(text, value) && (value !== field.value || text === "" || field.selected === text);
  const wanted = place === "end" ? field.value + text : text;
  // Masks are for one line.
  if (field.kind !== "line") return holdsProse(wanted, value);
  return holdsText(wanted, value, field.value) || holdsText(wanted, typedPart ?? value, field.value);
}

/** Leaves a field that holds `typed`, as one does on going to the next. Throws `not_kept` if that empties it. */
async function leaveField(frame: Frame, field: Field, typed: string): Promise<string> {
  const value = (await unlessDialog(frame.call(driverScript, "commitField", field.key), typed)) ?? typed;
  const wasUndone = value !== typed && (value === "" || value === field.value) && !holdsText(typed, value, "");
  if (wasUndone || isOtherNumber(typed, value))
    throw notKept(field, value, "It changed the text on losing the focus. Pick a suggestion, or check the format.");
  return value;
}

/** Types into a field and reads it back. Resolves to what it holds, and throws `not_kept` if that is not the text. */
export async function typeInto(frame: Frame, field: Field, typed: string, options: TypeOptions = {}): Promise<string> {
  const { place = "replace", verify = true } = options;
  const text = typed.replace(/\r\n?/g, "\n");
  if (field.kind === "picker") {
    frame.tab.noteCause(DEBOUNCE_MS);
    const { value, kept, format } = await unlessDialog(frame.call(driverScript, "setPickerValue", field.key, text), {
      value: text,
      kept: true,
      format: "",
    });
    if (!kept) throw notKept(field, value, `It takes ${format}.`);
    frame.tab.noteInput(DEBOUNCE_MS);
    return value;
  }
  const begun = frame.tab.navigations.begun;
  await enterByKeys(frame, field, text, place);
  // An editor first lets the browser change its text, and a moment later draws what it made of that.
  if (field.kind === "rich") await sleep(EDITOR_LAG_MS);
  for (let looks = 0; ; looks++) {
    const reading = await frame.call(driverScript, "readField", field.key);
    // A code box may send its form with the last digit.
    if (!reading && (frame.tab.navigations.begun > begun || !verify)) return text;
    if (reading && (!verify || isKept(field, text, place, reading))) {
      return reading.passedOn ?? (options.leave ? leaveField(frame, field, reading.value) : reading.value);
    }
    const pause = SECOND_LOOKS_MS[looks];
    if (pause === undefined) throw notKept(field, reading?.value ?? "");
    await sleep(pause);
  }
}
