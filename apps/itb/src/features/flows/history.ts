import { defineQuery } from "../../core/call/define.ts";
import type { Args } from "../../spec/command.ts";
import { count } from "../../spec/options.ts";

type HistoryStep = {
  number: number;
  command: string;
  status: "success" | "error";
  code?: string;
  target?: string;
  args?: Args;
};

export const history = defineQuery({
  name: "history",
  summary: "Lists the session's actions, numbered for flow save.",
  examples: ["history work", "history work --limit 10"],
  options: { limit: count("Only the newest so many") },
  tool: "extra",
  readOnly: true,
  anyTab: true,
  printsLog: true,
  harmless: true,
  async run({ journal }, { limit }): Promise<{ steps: HistoryStep[] }> {
    const steps = journal.read("step").map(({ value: step }): HistoryStep => {
      const { number, command, error, words } = step;
      return { number, command, status: error ? "error" : "success", code: error, target: words, args: step.shown };
    });
    return { steps: limit === undefined ? steps : steps.slice(-limit) };
  },
});
