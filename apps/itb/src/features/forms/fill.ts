import { focus, inspectField } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import { type Located, locate, lookUp, type Target } from "../../core/targets/locate.ts";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import { byName, flag, targetOptions } from "../../spec/options.ts";
import { setValue, type Value } from "./setting.ts";

/** A larger one has lost digits on its way here. */
const number = z
  .number()
  .refine((given) => Math.abs(given) <= Number.MAX_SAFE_INTEGER, "give so long a number as text");
const value = z.union([z.string(), number, z.boolean(), z.array(z.string()).min(1)]);

async function fieldNamed(
  session: Session,
  name: string,
  scope: Pick<Target, "inside" | "near">,
  deadline: Deadline,
): Promise<Located> {
  const byLabel = { label: name, ...scope, prefer: "field" } as const;
  do {
    const byId = await lookUp(session, { id: name, ...scope });
    // A heading may have the id "Name" while the field has that label.
    const isField = byId && (await byId.view.call("isField", byId.key));
    const found = isField ? byId : ((await lookUp(session, byLabel)) ?? byId);
    if (!found) continue;
    await session.running?.noteTarget(found);
    return found;
  } while (await deadline.pause());
  return locate(session, byLabel, deadline);
}

/** What a field of text holds now; undefined if it is another kind, or has gone. */
function textIn({ view, key }: Located): Promise<string | undefined> {
  return inspectField(view.handle(key)).then(
    ({ kind, value }) => (kind === "keys" ? undefined : value),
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
  summary: "Fills a form at once: text, options, sliders, and true or false for boxes.",
  examples: [`fill work '{"Full name": "Ada", "size": "Large", "I agree": true}'`, "fill work @form.json"],
  positional: ["values"],
  options: {
    values: byName(value).describe("Values by each field's id, else its label"),
    inside: targetOptions.inside,
    near: targetOptions.near,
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
  enters: ({ values }) =>
    Object.values(values)
      .flatMap((each) => (typeof each === "boolean" ? "" : each))
      .map(String),
  stepKind: () => "sets",
  manyTargets: true,
  async run(session, { values, inside, near, timeout, literal }, call) {
    const filled: Record<string, Value | null> = Object.create(null);
    const withText = new Map<string, Located>();
    let last: Located | undefined;
    for (const [name, wanted] of Object.entries(values)) {
      const deadline = call.deadline(timeout);
      try {
        call.signal.throwIfAborted();
        last = await fieldNamed(session, name, { inside, near }, deadline);
        filled[name] = await setValue(call, last, wanted, literal, deadline);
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
