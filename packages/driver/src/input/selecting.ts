// Selecting a part of a field's text, and changing just that part.
import { DriverError } from "../common/error.ts";
import { sleep } from "../common/time.ts";
import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import type { ElementHandle } from "../core/types.ts";
import type { Field } from "../page/fields.ts";
import { codeBeside, pasteIntoCode, selectAllCode, selectCode } from "./code-editors.ts";
import { type TypeOptions, typeInto } from "./editing.ts";
import { assertNoKeyHeld, differs, focus, inspectField } from "./fields.ts";
import { holdsProse, holdsText } from "./kept.ts";
import { chordToEdge } from "./keys.ts";
import { offsetsOf } from "./matches.ts";

/** A framework may take a moment to render what was typed. */
const LOOKS_MS = [0, 30, 120];

async function readCode(editor: ElementHandle): Promise<string> {
  await focus(editor);
  return selectAllCode(editor.frame);
}

/** A field's whole text, also the lines that a code editor does not draw. Such an editor's caret goes to the start. */
export async function editorText({ frame, key }: ElementHandle): Promise<string> {
  const { text, codeKey } = await frame.call(driverScript, "textToSelectIn", key);
  if (!codeKey) return text;
  const { inputsSent } = frame.tab;
  const whole = await readCode({ frame, key: codeKey });
  await selectCode(frame, whole, 0, 0);
  // Those keys have changed nothing, so a failure after them may be tried again.
  frame.tab.inputsSent = inputsSent;
  return whole;
}

/** Selects from one character offset to another. Equal offsets place the caret. */
export async function selectText({ frame, key }: ElementHandle, start: number, end: number): Promise<void> {
  const codeKey = await frame.call(driverScript, "codeEditorAt", key);
  if (codeKey) {
    const text = await editorText({ frame, key: codeKey });
    if (end <= text.length) return selectCode(frame, text, start, end);
    const hint = `Give offsets from 0 to ${text.length}.`;
    throw new DriverError("not_actionable", `The text has only ${text.length} characters.`, hint);
  }
  const isDone = await frame.call(driverScript, "selectText", key, start, end);
  frame.tab.noteInput();
  if (isDone) return;
  // Email and number fields have no selection API.
  const { keyboard, context } = frame.tab;
  await keyboard.press("Home", frame);
  await keyboard.press(chordToEdge("start", context.browser.isOnMac), frame);
  await keyboard.press("ArrowRight", frame, start);
  await keyboard.press("Shift+ArrowRight", frame, end - start);
}

/** Selects the one place where a field or an element has these words. Throws `not_found` or `ambiguous`. */
export async function selectWords(handle: ElementHandle, words: string, near?: string): Promise<void> {
  const wanted = words.replace(/\r\n?/g, "\n");
  const [start = 0] = offsetsOf(await editorText(handle), wanted, { near });
  await selectText(handle, start, start + wanted.length);
}

export interface ReplaceOptions extends Pick<TypeOptions, "secret"> {
  /** Every match is replaced, where several would else be `ambiguous`. */
  all?: boolean;
  /** Words of the line, or of the indented block, that holds the match. */
  near?: string;
}

/** Part of a text, and what is to stand there. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

async function editCode(frame: Frame, before: string, { start, end, text }: Edit): Promise<void> {
  await selectCode(frame, before, start, end);
  await (text ? pasteIntoCode(frame, text) : frame.tab.keyboard.press("Backspace", frame));
  const [head, tail] = [before.slice(0, start) + text, before.slice(end)];
  // Read in two halves, it keeps its caret and its view at the change.
  const held = (head && (await codeBeside(frame, "start"))) + (tail && (await codeBeside(frame, "end")));
  if (held === head + tail) return;
  // The page may have moved the caret.
  const whole = await selectAllCode(frame);
  const isSpoilt = whole !== head + tail && whole !== before;
  if (isSpoilt) await frame.tab.keyboard.press("ControlOrMeta+z", frame);
  const now = isSpoilt ? await selectAllCode(frame) : whole;
  await selectCode(frame, now, 0, 0);
  if (whole !== head + tail) throw differs(head + tail, whole, now === before ? " The text is as it was." : "");
}

async function editField(frame: Frame, field: Field, { start, end, text }: Edit, secret?: boolean): Promise<void> {
  const handle = { frame, key: field.key };
  await selectText(handle, start, end);
  // An editor learns of a selection a moment later.
  await frame.call(driverScript, "tick");
  await typeInto(frame, { ...field, selected: "…" }, text, { place: "caret", verify: false, secret });
}

/** Puts `text` in place of `old` in a field, and leaves the rest as it is. Resolves to the number of places changed. */
export async function replaceText(
  handle: ElementHandle,
  old: string,
  text: string,
  { all, near, secret }: ReplaceOptions = {},
): Promise<number> {
  const { frame } = handle;
  const [from, to] = [old, text].map((part) => part.replace(/\r\n?/g, "\n")) as [string, string];
  const field = await inspectField(handle);
  if (field.kind === "keys" || field.kind === "picker")
    throw new DriverError("not_actionable", "It has no text to select in.", "Open its editor, or type all of it anew.");
  assertNoKeyHeld(frame);
  const before = await editorText({ frame, key: field.key });
  const offsets = offsetsOf(before, from, { all, near });
  const [start, end] = [offsets[0] ?? 0, (offsets.at(-1) ?? 0) + from.length];
  const kept = offsets.map((offset, index) => before.slice(offset + from.length, offsets[index + 1] ?? end));
  const span = { start, end, text: kept.map((between) => to + between).join("") };
  if (field.code) await editCode(frame, before, span);
  else {
    // Between the matches, an editor has markup that must stay.
    const each = offsets.toReversed().map((offset) => ({ start: offset, end: offset + from.length, text: to }));
    for (const edit of field.kind === "rich" ? each : [span]) await editField(frame, field, edit, secret);
    await checkField(frame, field, before.slice(0, start) + span.text + before.slice(end));
  }
  return offsets.length;
}

async function checkField(frame: Frame, field: Field, wanted: string): Promise<void> {
  let held = "";
  for (const pause of LOOKS_MS) {
    await sleep(pause);
    held = (await frame.call(driverScript, "readField", field.key))?.value ?? "";
    if (held === wanted) return;
    if (held !== field.value && (field.kind === "line" ? holdsText(wanted, held, "") : holdsProse(wanted, held)))
      return;
  }
  throw differs(wanted, held);
}
