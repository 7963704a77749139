import { focus, inspectField } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { type Located, locate, lookUp } from "../../core/targets/locate.ts";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import { flag, targetOptions } from "../../spec/options.ts";
import { choose, setChecked } from "./choosing.ts";
import { enterText } from "./typing.ts";

/** A larger one has lost digits on its way here. */
const number = z
  .number()
  .refine((given) => Math.abs(given) <= Number.MAX_SAFE_INTEGER, "give so long a number as text");
const value = z.union([z.string(), number, z.boolean(), z.array(z.string()).min(1)]);

/** For a combobox to suggest the text, after its debounce. */
const SUGGESTION_S = 0.8;

type Value = z.output<typeof value>;

async function fieldNamed(
  session: Session,
  name: string,
  inside: string | undefined,
  deadline: Deadline,
): Promise<Located> {
  const byLabel = { label: name, inside, prefer: "field" } as const;
  do {
    const byId = await lookUp(session, { id: name, inside });
    // A heading may have the id "Name" while the field has that label.
    const isField = byId && (await byId.view.call("isField", byId.key));
    const found = isField ? byId : ((await lookUp(session, byLabel)) ?? byId);
    if (!found) continue;
    await session.running?.noteTarget(found);
    return found;
  } while (await deadline.pause());
  return locate(session, byLabel, deadline);
}

async function put(
  session: Session,
  field: Located,
  wanted: Value,
  literal: boolean | undefined,
  deadline: Deadline,
  call: Progress,
): Promise<Value | null> {
  if (typeof wanted === "boolean") return setChecked(session, field, wanted, deadline, call.signal);
  const { kind, takesText } = await field.view.call("inspectWidget", field.key);
  if (kind === "checkbox" || kind === "radio") {
    if (wanted === "true" || wanted === "false")
      return setChecked(session, field, wanted === "true", deadline, call.signal);
    throw new ItbError("not_actionable", `${field.id} is a ${kind}.`, "Give it true or false.");
  }
  const radio = kind === "other" && !takesText && (await field.view.call("radioIn", field.key, String(wanted)));
  if (radio) {
    await setChecked(session, { ...field, ...radio }, true, deadline, call.signal);
    return radio.text;
  }
  const isChoice = kind === "select" || kind === "listbox" || (kind === "combobox" && !takesText);
  if (isChoice || Array.isArray(wanted))
    return choose(session, field, [wanted].flat().map(String), deadline, call.signal);
  const text = String(wanted);
  // A combobox may take only its own options, or any text.
  if (kind === "combobox" && text !== "" && !text.includes("{{secret:")) {
    const brief = call.deadline(Math.min(deadline.seconds, SUGGESTION_S));
    const picked = await choose(session, field, [text], brief, call.signal, { exactly: true }).catch((error) =>
      error.code === "not_found" ? undefined : Promise.reject(error),
    );
    if (picked !== undefined) return picked;
  }
  return (await enterText(session, field, { text, literal, leave: true }, deadline, call)) ?? null;
}

/** What a field of text holds now; undefined if it is another kind, or has gone. */
function textIn({ view, key }: Located): Promise<string | undefined> {
  return inspectField(view.handle(key)).then(
    ({ value }) => value,
    () => undefined,
  );
}

/** A choice further down may have emptied a field above. */
async function checkStillHeld(fields: Map<string, Located>, filled: Record<string, Value | null>): Promise<void> {
  for (const [name, field] of fields) {
    if ((await textIn(field)) !== "") continue;
    const { [name]: _lost, ...values } = filled;
    const details = { field: name, value: "", values };
    throw new ItbError("not_kept", `The page emptied ${field.id} as later fields were set.`, "Fill it last.", details);
  }
}

export const fill = defineAction({
  name: "fill",
  summary: "Fills a form at once: text, options, and true or false for boxes.",
  examples: [`fill work '{"Full name": "Ada", "size": "Large", "I agree": true}'`, "fill work @form.json"],
  positional: ["values"],
  options: {
    values: z.record(z.string().min(1), value).describe("Values by each field's id, else its label"),
    inside: targetOptions.inside,
    timeout: targetOptions.timeout,
    literal: flag("Type {{secret:NAME}} as it is"),
  },
  tool: "default",
  news({ values: kept, ...rest }, { values }) {
    const differing = Object.entries(kept ?? {}).filter(
      ([name, held]) => held !== null && String(held) !== String(values[name]),
    );
    return { values: differing.length > 0 ? Object.fromEntries(differing) : undefined, ...rest };
  },
  waitsForPage: true,
  secretsIn: ({ values, literal }) => (literal ? [] : Object.values(values).map(String)),
  async run(session, { values, inside, timeout, literal }, call) {
    const filled: Record<string, Value | null> = {};
    const withText = new Map<string, Located>();
    let last: Located | undefined;
    for (const [name, wanted] of Object.entries(values)) {
      const deadline = call.deadline(timeout);
      try {
        call.signal.throwIfAborted();
        last = await fieldNamed(session, name, inside, deadline);
        filled[name] = await put(session, last, wanted, literal, deadline, call);
        if (await textIn(last)) withText.set(name, last);
      } catch (error) {
        throw asItbError(error, { field: name, values: filled });
      }
    }
    await checkStillHeld(withText, filled);
    // So that Enter sends the form. If the field has gone meanwhile, there is nothing to send.
    if (last && last === [...withText.values()].at(-1)) await focus(last.view.handle(last.key)).catch(() => {});
    return { values: filled };
  },
});
