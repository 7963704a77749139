import { defineAction } from "../declaration/command.ts";
import { list, targetOptions } from "../declaration/options.ts";
import { choose } from "../session/choosing.ts";
import { Patience } from "../session/polling.ts";
import { checkTarget, locate } from "../session/targets.ts";

export const select = defineAction({
  name: "select",
  summary: "Picks options by text or value, in a select, listbox or combobox.",
  examples: ["select work --label Size --option Large", "select work -i toppings --option Olives --option Basil"],
  options: { option: list("The options' texts or values"), ...targetOptions },
  tool: "default",
  check: (args) => checkTarget("select", args, true),
  async run(session, args, call) {
    const patience = new Patience(args.timeout, call);
    const located = await locate(session, { ...args, prefer: "choice" }, patience);
    return { value: await choose(session, located, args.option, patience, call.signal) };
  },
});
