import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Located } from "../../core/targets/locate.ts";
import { aimAt } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import { choose } from "./choosing.ts";
import { setSlider } from "./sliding.ts";
import { setChecked } from "./ticking.ts";
import { enterText } from "./typing.ts";

export type Value = string | number | boolean | string[];

/** For a combobox to suggest the text, after its debounce. */
const SUGGESTION_S = 0.8;

const behindLabel = async (target: Located): Promise<Located> => ({
  ...target,
  key: await target.view.call("namedBy", target.key),
});

/** Picks from whatever offers a choice: a select, a list, a menu, a group of radio buttons, or a slider. */
export async function setChoice(
  call: Progress,
  target: Located,
  options: string[],
  deadline: Deadline,
): Promise<string | string[]> {
  const { session } = call;
  const field = await behindLabel(target);
  const { kind, key, takesText, isRange } = await field.view.call("inspectWidget", field.key);
  const [only] = options.length === 1 ? options : [];
  if (only === undefined) return choose(call, field, options, deadline);
  if (isRange) return (await enterText(session, field, { text: only, literal: true }, deadline, call)) ?? only;
  if (kind === "slider") {
    await aimAt(session, { ...field, key }, deadline);
    return setSlider({ ...field, key }, only, call);
  }
  const radio = kind === "other" && !takesText && (await field.view.call("radioIn", field.key, only));
  if (!radio) return choose(call, field, options, deadline);
  await setChecked(session, { ...field, ...radio }, true, deadline, call.signal);
  return radio.text;
}

/** Gives any kind of field a value. Resolves to what it then holds; null for a password. */
export async function setValue(
  call: Progress,
  target: Located,
  wanted: Value,
  literal: boolean | undefined,
  deadline: Deadline,
): Promise<Value | null> {
  const { session, signal } = call;
  const field = await behindLabel(target);
  if (typeof wanted === "boolean") return setChecked(session, field, wanted, deadline, signal);
  const { kind, takesText } = await field.view.call("inspectWidget", field.key);
  if (kind === "checkbox" || kind === "radio") {
    if (wanted === "true" || wanted === "false") return setChecked(session, field, wanted === "true", deadline, signal);
    throw new ItbError("not_actionable", `${field.id} is a ${kind}.`, "Give it true or false.");
  }
  const isChoice = kind === "other" ? await field.view.call("offersChoice", field.key) : kind !== "file" && !takesText;
  if (isChoice || Array.isArray(wanted)) return setChoice(call, field, [wanted].flat().map(String), deadline);
  const text = String(wanted);
  // A combobox may take only its own options, or any text.
  if (kind === "combobox" && text !== "" && !text.includes("{{secret:")) {
    const brief = call.deadline(Math.min(deadline.seconds, SUGGESTION_S));
    const picked = await choose(call, field, [text], brief, { exactly: true }).catch((error) =>
      error.code === "not_found" ? undefined : Promise.reject(error),
    );
    if (picked !== undefined) return picked;
  }
  return (await enterText(session, field, { text, literal, leave: true }, deadline, call)) ?? null;
}
