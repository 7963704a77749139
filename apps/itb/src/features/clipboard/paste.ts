import { type DriverError, focus, focusedElement, inspectField, paste } from "@itb/driver";
import { defineAction } from "../../core/call/define.ts";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import { checkTarget, hasTarget, type Target } from "../../core/targets/locate.ts";
import { aimAt, clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import { usage } from "../../spec/arguments.ts";
import { targetOptions, text } from "../../spec/options.ts";

/** A field keeps its caret. A grid or a canvas knows where a paste is to go only from a click. */
async function giveFocus(session: Session, target: Target, deadline: Deadline): Promise<void> {
  const aimed = await aimAt(session, { ...target, prefer: "text" }, deadline);
  const { view, key, id } = aimed;
  const field = await inspectField(view.handle(key)).catch((error: DriverError) =>
    error.reason === "takes_no_text" ? undefined : Promise.reject(error),
  );
  if (field && field.kind !== "keys") return focus(view.handle(field.key));
  if (await view.call("actsOnClick", key))
    throw new ItbError("not_actionable", `${id} takes no paste.`, "Target a field, an editor or a grid's cell.");
  await clickOn(session, aimed, deadline);
}

export const pasteCommand = defineAction({
  name: "paste",
  summary: "Pastes with a real event, into the target or where the focus is.",
  examples: ["paste work", "paste work -i sheet -t $'1\\t2\\n3\\t4'"],
  options: { text: text("The text to put on the clipboard first"), ...targetOptions },
  tool: "extra",
  waitsForPage: true,
  types: true,
  target: "element",
  positional: ["target"],
  check(args) {
    checkTarget("paste", args);
    if (args.text?.includes("{{secret:"))
      throw usage("A secret is typed with input, and never put on a clipboard.", "paste");
  },
  async run(session, args, call) {
    const { context, tab } = session;
    if (args.text !== undefined) context.clipboard = { "text/plain": args.text };
    if (!Object.values(context.clipboard ?? {}).some(Boolean))
      throw new ItbError("not_found", "The clipboard is empty.", "Copy something first, or give --text.");
    if (hasTarget(args)) await giveFocus(session, args, call.deadline(args.timeout));
    const focused = await focusedElement(tab);
    const field = await inspectField(focused).catch(() => undefined);
    await call.noteInput({ kind: "text", host: field?.host ?? "", password: field?.password === true, secret: false });
    if (field?.password) session.secrets.notePassword(context.clipboard?.["text/plain"] ?? "");
    await paste(focused.frame);
    const after = field && field.kind !== "keys" && !field.password && !tab.obstacle;
    return {
      value: after
        ? await inspectField(focused).then(
            ({ value }) => value,
            () => undefined,
          )
        : undefined,
    };
  },
});
