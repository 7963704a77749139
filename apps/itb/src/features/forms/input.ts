import { focusedElement, selectText } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import { checkTarget, hasTarget } from "../../core/targets/locate.ts";
import { aimAt } from "../../core/targets/pointing.ts";
import { checkChoice, usage } from "../../spec/arguments.ts";
import { flag, targetOptions, text } from "../../spec/options.ts";
import { withTraits } from "../../spec/traits.ts";
import { enterText } from "./typing.ts";

const offset = z.int().min(0);

export const input = defineAction({
  name: "input",
  summary:
    "Types text and reads it back: in place of a target's content, or at the caret. Also moves the caret, and selects.",
  examples: [
    "input work -i q -t 'tide tables' --submit",
    "input work --label Password -t '{{secret:PASSWORD}}'",
    "input work --select 0 4",
  ],
  options: {
    text: withTraits(text("The text. {{secret:NAME}} stands for ITB_SECRET_NAME"), { mayBeEmpty: true }),
    ...targetOptions,
    append: flag("Add to the content instead of replacing it"),
    submit: flag("Press Enter afterwards"),
    no_verify: flag("Do not read it back, as for a terminal"),
    literal: flag("Type {{secret:NAME}} as it is"),
    caret: offset.optional().describe("Put the caret at this offset"),
    select: z.tuple([offset, offset]).optional().describe("Select from one offset to another"),
  },
  tool: "default",
  routine: ({ value }, { text }) => (value === text ? ["value"] : []),
  waitsForPage: true,
  target: "element",
  secretsIn: ({ text, literal }) => (literal ? [] : [text]),
  check(args) {
    checkTarget("input", args);
    checkChoice("input", args, ["caret", "select", "append"]);
    if ((args.text ?? args.caret ?? args.select) === undefined)
      throw usage("input needs --text, --caret or --select.", "input");
    if (args.select && args.select[0] > args.select[1])
      throw usage("--select takes the smaller offset first.", "input");
  },
  async run(session, args, call) {
    const deadline = call.deadline(args.timeout);
    const { text, caret, select, append, submit, literal } = args;
    const range = select ?? (caret === undefined ? undefined : ([caret, caret] as const));
    if (range) {
      const aimed = hasTarget(args) ? await aimAt(session, { ...args, prefer: "text" }, deadline) : undefined;
      await selectText(aimed ? aimed.view.handle(aimed.key) : await focusedElement(session.tab), range[0], range[1]);
    }
    if (text === undefined) return { value: undefined };
    const typing = { text, submit, literal, verify: !args.no_verify, place: append ? ("end" as const) : undefined };
    return { value: await enterText(session, hasTarget(args) && !range ? args : undefined, typing, deadline, call) };
  },
});
