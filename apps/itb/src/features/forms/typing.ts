import {
  type DriverError,
  type ElementHandle,
  editorText,
  type Field,
  focusedElement,
  inspectField,
  replaceText,
  type TypeOptions,
  typeAtFocus,
  typeInto,
} from "@itb/driver";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { type Located, locate, lookUp, type Target } from "../../core/targets/locate.ts";
import { aimAt, clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";

export interface Typing extends TypeOptions {
  text: string;
  literal?: boolean;
  submit?: boolean;
}

/** The hint for a control that takes its value in another way than as text. */
async function withWayOut(error: DriverError, { view, key }: Located): Promise<Error> {
  if (error.reason !== "takes_no_text") return error;
  const { kind } = await view.call("inspectWidget", key);
  const command =
    { file: "upload", checkbox: "click", radio: "click", slider: "fill", other: "" }[kind as string] ?? "select";
  return command ? new ItbError(error.code, error.message, `Use ${command} for it.`) : error;
}

/** The field that a target names, once a person could type into it. */
async function reachField(
  session: Session,
  target: Target | Located,
  deadline: Deadline,
): Promise<[ElementHandle, Field]> {
  for (;;) {
    const wanted = "key" in target ? target : { ...target, prefer: "text" as const };
    const aimed = await aimAt(session, wanted, deadline, { allowDisabled: true });
    const handle = aimed.view.handle(aimed.key);
    try {
      const field = await inspectField(handle);
      if (field.kind !== "keys") return [handle, field];
      // A grid or a terminal knows where keys are to go only from a click.
      await clickOn(session, aimed, deadline);
      const focused = await focusedElement(session.tab);
      return await inspectField(focused).then(
        (own) => [focused, own],
        () => [handle, field],
      );
    } catch (thrown) {
      const error = thrown as DriverError;
      // A field may be disabled only until the page is ready.
      const mayPass = error.reason === "disabled" || error.reason === "read_only" || error.code === "stale";
      if (!mayPass || !(await deadline.pause())) throw await withWayOut(error, aimed);
    }
  }
}

async function focusedField(session: Session, verify: boolean): Promise<[ElementHandle, Field | undefined]> {
  const handle = await focusedElement(session.tab);
  const field = await inspectField(handle).catch((error) =>
    verify || error.code !== "not_actionable" ? Promise.reject(error) : undefined,
  );
  return [handle, field];
}

async function isField(session: Session, target: Target | Located, deadline: Deadline): Promise<boolean> {
  const { view, key } = "key" in target ? target : await locate(session, { ...target, prefer: "text" }, deadline);
  return inspectField(view.handle(key)).then(
    () => true,
    (error: DriverError) => error.reason !== "takes_no_text",
  );
}

/** The text with its secrets filled in, once the call's listeners have let it go to this field. */
async function admit(
  call: Progress,
  given: string,
  literal: boolean | undefined,
  field: Field | undefined,
): Promise<string> {
  const { secrets } = call.session;
  const host = field?.host ?? "";
  const text = literal ? given : secrets.reveal(given, host, call);
  await call.noteInput({ kind: "text", host, password: field?.password === true, secret: text !== given });
  if (field?.password) secrets.notePassword(text);
  return text;
}

/** Types into the target, or at the caret. Resolves to what the field then holds, unless that is a password. */
export async function enterText(
  session: Session,
  target: Target | Located | undefined,
  { text: given, literal, submit, place, leave, verify = true }: Typing,
  deadline: Deadline,
  call: Progress,
): Promise<string | undefined> {
  const isBlind = target !== undefined && !verify && !(await isField(session, target, deadline));
  // What swallows its keys may be no field at all, as a terminal on a canvas is not; a click gives it the focus.
  if (isBlind) await clickOn(session, target, deadline);
  const [{ frame }, field] =
    target && !isBlind ? await reachField(session, target, deadline) : await focusedField(session, verify);
  const endsInEnter = field?.kind !== "lines" && field?.kind !== "rich" && /\n$/.test(given);
  const unrevealed = endsInEnter ? given.replace(/\r?\n$/, "") : given;
  const text = await admit(call, unrevealed, literal, field);
  const secret = text !== unrevealed;
  if (secret && !field && session.tab.frames.size > 1) {
    const message = "A secret goes only into a field here, since a frame could take the focus and with it the keys.";
    throw new ItbError("blocked", message, "Give the field as the target.");
  }
  const where = place ?? (target && !isBlind ? "replace" : "caret");
  const noteHeld = (held: unknown): void => {
    if (secret && typeof held === "string") session.secrets.noteHeld(held);
  };
  const options = { place: where, verify, leave: leave && !endsInEnter, secret };
  const value = await (field ? typeInto(frame, field, text, options) : typeAtFocus(frame, text)).catch((error) => {
    noteHeld(error.details?.value);
    throw error;
  });
  noteHeld(value);
  if (submit || endsInEnter) await session.tab.keyboard.press("Enter", frame);
  return field?.password ? undefined : (value ?? undefined);
}

/** Whether `--near` speaks of the field's row, or of a place in its text. */
export async function placeNear(
  session: Session,
  target: Target | undefined,
  near: string | undefined,
): Promise<{ target?: Target; near?: string }> {
  if (!target || near === undefined) return { target, near };
  const inRow = await lookUp(session, { ...target, prefer: "text" }).catch(() => undefined);
  if (!inRow) return { target: { ...target, near: undefined }, near };
  const field = await inspectField(inRow.view.handle(inRow.key)).catch(() => undefined);
  const text = field?.code ? await editorText(inRow.view.handle(field.key)) : (field?.value ?? "");
  return { target, near: text.toLowerCase().includes(near.toLowerCase()) ? near : undefined };
}

/** The page's one editor or text area, unless the focused field is one, or has these words. */
async function editorHolding(session: Session, words: string, deadline: Deadline): Promise<Target | undefined> {
  do {
    const [, focused] = await focusedField(session, false);
    if (focused && (focused.kind === "lines" || focused.kind === "rich" || focused.value?.includes(words))) break;
    const id = await session.view.call("largestEditor");
    if (id) return { id };
  } while (await deadline.pause());
  return undefined;
}

/** Changes just these words of the target, else of the focused field or the page's editor. Resolves to the number of places. */
export async function changeText(
  call: Progress,
  target: Target | undefined,
  { old, text: given, literal, all, near, submit }: Typing & { old: string; all?: boolean; near?: string },
  deadline: Deadline,
): Promise<number> {
  const { session } = call;
  const named = target ?? (await editorHolding(session, old, deadline));
  const [handle, field] = named ? await reachField(session, named, deadline) : await focusedField(session, true);
  const text = await admit(call, given, literal, field);
  const count = await replaceText(handle, old, text, { all, near, secret: text !== given }).catch(
    (error: DriverError) => {
      const hint = "Add --near with words of its line or block, or --all; or give its offsets to --select.";
      throw error.code === "ambiguous" ? new ItbError(error.code, error.message, hint, error.details) : error;
    },
  );
  if (submit) await session.tab.keyboard.press("Enter", handle.frame);
  return count;
}
