import { sleep } from "../common/time.ts";
import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import type { Field, FieldReading } from "../page/fields.ts";
import { GAP } from "../page/rich-text.ts";
import { checkCode, pasteIntoCode } from "./code-editors.ts";
import { assertNoKeyHeld, notKept } from "./fields.ts";
import { containsText, drawsEndOf, holdsProse, holdsText, isOtherNumber } from "./kept.ts";
import { chordToEdge } from "./keys.ts";
import { typeKeys } from "./keys-only.ts";
import { DEBOUNCE_MS, unlessDialog } from "./perform.ts";
import { typeSecret } from "./secrets.ts";

export interface TypeOptions {
  /** Where the text goes. By default it replaces the content. */
  place?: "replace" | "end" | "caret";
  /** False for a field that swallows its keys, such as a terminal. */
  verify?: boolean;
  /** Takes the focus away afterwards, so that the page hears `change`. */
  leave?: boolean;
  /** The text must reach no other frame than the field's, even if one takes the focus meanwhile. */
  secret?: boolean;
}

/** A framework may take a moment to render what was typed. */
const SECOND_LOOKS_MS = [30, 120];
const EDITOR_LAG_MS = 30;
/** It goes into a code editor by keys, so that completions are offered. */
const A_WORD = /^[\p{L}\p{N}_]{0,48}$/u;

async function enter(
  frame: Frame,
  field: Field,
  text: string,
  { place = "replace", secret }: TypeOptions,
): Promise<void> {
  const { keyboard, context } = frame.tab;
  const prepared = await frame.call(driverScript, "beginTyping", field.key, place);
  if (!prepared && place === "end")
    await keyboard.press(field.kind === "line" ? "End" : chordToEdge("end", context.browser.isOnMac), frame);
  if (!prepared && place === "replace") await keyboard.press("ControlOrMeta+a", frame);
  // An editor keeps the old text's markup, and a mask its old digits, unless they are deleted first.
  const clears = place === "replace" && field.value !== "" && (text === "" || field.kind === "rich");
  if (clears || (place === "caret" && text === "" && field.selected !== "")) await keyboard.press("Backspace", frame);
  if (field.code && (secret || !A_WORD.test(text))) await pasteIntoCode(frame, text);
  else if (secret) await typeSecret(frame, field, text);
  else await (field.kind === "rich" ? keyboard.typeVerbatim(text, frame) : keyboard.type(text, frame));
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
  assertNoKeyHeld(frame);
  if (field.kind === "keys") {
    const editor = await typeKeys(frame, field, text, options);
    if (!editor) return text;
    const isBegun = editor.value === [...text][0];
    const rest = isBegun ? text.slice(editor.value.length) : text;
    return typeInto(frame, editor, rest, { ...options, place: isBegun ? "end" : "replace" });
  }
  const begun = frame.tab.navigations.begun;
  await enter(frame, field, text, options);
  if (field.code && verify && !A_WORD.test(text)) {
    await checkCode(frame, text, place === "replace");
    const drawn = await frame.call(driverScript, "readField", field.key);
    return place === "replace" ? text : (drawn?.value ?? text);
  }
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
