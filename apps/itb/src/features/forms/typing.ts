import { type ElementHandle, type Field, focusedElement, inspectField, type TypeOptions, typeInto } from "@itb/driver";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { type Located, locate, type Target } from "../../core/targets/locate.ts";
import { aimAt, clickOn } from "../../core/targets/pointing.ts";

export interface Typing extends TypeOptions {
  text: string;
  literal?: boolean;
  submit?: boolean;
}

/** The field that a target names, once a person could type into it. */
async function reachField(
  session: Session,
  target: Target | Located,
  deadline: Deadline,
): Promise<[ElementHandle, Field]> {
  for (;;) {
    const wanted = "key" in target ? target : { ...target, prefer: "text" as const };
    const { view, key } = await aimAt(session, wanted, deadline, { allowDisabled: true });
    try {
      return [view.handle(key), await inspectField(view.handle(key))];
    } catch (error) {
      // A field may be disabled only until the page is ready.
      if (!/disabled|read-only|left the page/.test((error as Error).message) || !(await deadline.pause())) throw error;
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
    (error: Error) => !/takes no text/.test(error.message),
  );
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
  const text = literal ? unrevealed : session.secrets.reveal(unrevealed, field?.host ?? "", call);
  await call.noteInput({
    kind: "text",
    host: field?.host ?? "",
    password: field?.password === true,
    secret: text !== unrevealed,
  });
  if (field?.password) session.secrets.notePassword(text);
  const { keyboard } = session.tab;
  const where = place ?? (target && !isBlind ? "replace" : "caret");
  const noteHeld = (held: unknown): void => {
    if (text !== unrevealed && typeof held === "string") session.secrets.noteHeld(held);
  };
  const typing = field
    ? typeInto(frame, field, text, { place: where, verify, leave: leave && !endsInEnter })
    : keyboard.type(text, frame);
  const value = await typing.catch((error) => {
    noteHeld(error.details?.value);
    throw error;
  });
  noteHeld(value);
  if (submit || endsInEnter) await keyboard.press("Enter", frame);
  return field?.password ? undefined : (value ?? undefined);
}
