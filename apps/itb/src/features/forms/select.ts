import { defineAction } from "../../core/call/define.ts";
import { checkTarget, locate } from "../../core/targets/locate.ts";
import { list, targetOptions } from "../../spec/options.ts";
import { setChoice } from "./setting.ts";

export const select = defineAction({
  name: "select",
  summary: "Picks options by text or value, in a select, list or menu.",
  examples: [
    "select work --label Size --option Large",
    "select work -i toppings --option Olives --option Basil",
    "select work Place --option 'Europe > Norway'",
  ],
  options: { option: list("The options' texts or values; a path as A > B"), ...targetOptions },
  tool: "default",
  routine: ({ value }, { option }) => (String(value) === String(option) ? ["value"] : []),
  waitsForPage: true,
  target: "element",
  positional: ["target"],
  check: (args) => checkTarget("select", args, true),
  enters: ({ option }) => option,
  stepKind: () => "sets",
  async run(session, args, call) {
    const deadline = call.deadline(args.timeout);
    const located = await locate(session, { ...args, prefer: "choice" }, deadline);
    return { value: await setChoice(call, located, args.option, deadline) };
  },
});
