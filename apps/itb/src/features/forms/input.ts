import { focusedElement, selectText, selectWords } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import { checkTarget, hasTarget } from "../../core/targets/locate.ts";
import { aimAt } from "../../core/targets/pointing.ts";
import { checkChoice, usage } from "../../spec/arguments.ts";
import { flag, targetOptions, text } from "../../spec/options.ts";
import { withTraits } from "../../spec/traits.ts";
import { changeText, enterText, placeNear } from "./typing.ts";

const offset = z.int().min(0);

export const input = defineAction({
  name: "input",
  summary:
    "Types text and reads it back: in place of a target's content, or at the caret. Also changes or selects a part.",
  examples: [
    "input work -i q -t 'tide tables' --submit",
    "input work --label Password -t '{{secret:PASSWORD}}'",
    "input work -i code --replace 'rate = 4' -t 'rate = 5'",
    "input work --select 0 4",
  ],
  options: {
    text: withTraits(text("The text. {{secret:NAME}} stands for ITB_SECRET_NAME"), { mayBeEmpty: true }),
    ...targetOptions,
    append: flag("Add to the content instead of replacing it"),
    submit: flag("Press Enter afterwards"),
    replace: text("Put the text in place of just these words"),
    all: flag("Replace every match"),
    select_text: text("Select these words"),
    no_verify: flag("Do not read it back"),
    literal: flag("Type {{secret:NAME}} as it is"),
    caret: offset.optional().describe("Put the caret at this offset"),
    select: z.tuple([offset, offset]).optional().describe("Select from one offset to another"),
  },
  tool: "default",
  routine: ({ value, replaced }, { text }) => [
    ...(value === text ? ["value"] : []),
    ...(replaced === 1 ? ["replaced"] : []),
  ],
  waitsForPage: true,
  types: true,
  target: "element",
  secretsIn: ({ text, literal }) => (literal ? [] : [text]),
  check(args) {
    const isNearInText = (args.replace ?? args.select_text) !== undefined && !hasTarget(args);
    checkTarget("input", isNearInText ? { ...args, near: undefined } : args);
    checkChoice("input", args, ["caret", "select", "select_text", "replace", "append"]);
    if (args.replace !== undefined && args.text === undefined)
      throw usage("--replace needs --text, which may be empty.", "input");
    if (args.all && args.replace === undefined) throw usage("--all goes with --replace.", "input");
    if ((args.replace ?? args.select_text) === "") throw usage("The words to look for are empty.", "input");
    if ((args.text ?? args.caret ?? args.select ?? args.select_text) === undefined)
      throw usage("input needs --text, --caret, --select or --select-text.", "input");
    if (args.select && args.select[0] > args.select[1])
      throw usage("--select takes the smaller offset first.", "input");
  },
  enters: ({ text }) => (text === undefined ? [] : [text]),
  stepKind: ({ text, submit }) => (submit || text?.endsWith("\n") ? "presses" : "sets"),
  async run(session, args, call): Promise<{ value?: string; replaced?: number }> {
    const deadline = call.deadline(args.timeout);
    const { text, caret, select, append, submit, literal, replace, select_text, all } = args;
    const named = hasTarget(args) ? args : undefined;
    const hasWords = (replace ?? select_text) !== undefined;
    const { target, near } = hasWords ? await placeNear(session, named, args.near) : { target: named, near: undefined };
    if (replace !== undefined)
      return {
        replaced: await changeText(
          call,
          target,
          { old: replace, text: text ?? "", literal, all, near, submit },
          deadline,
        ),
      };
    const range = select ?? (caret === undefined ? undefined : ([caret, caret] as const));
    const selects = range !== undefined || select_text !== undefined;
    if (selects) {
      const aimed = target && (await aimAt(session, { ...target, prefer: "text" }, deadline));
      const handle = aimed ? aimed.view.handle(aimed.key) : await focusedElement(session.tab);
      await (range ? selectText(handle, range[0], range[1]) : selectWords(handle, select_text ?? "", near));
    }
    if (text === undefined) return { value: undefined };
    const typing = { text, submit, literal, verify: !args.no_verify, place: append ? ("end" as const) : undefined };
    return { value: await enterText(session, selects ? undefined : target, typing, deadline, call) };
  },
});
