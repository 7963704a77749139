import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import { planSteps, stepSchema } from "../../core/call/plan.ts";
import { runSteps } from "../../core/call/steps.ts";
import { withTraits } from "../../spec/traits.ts";

const steps = z
  .array(stepSchema)
  .describe('Command lines; or {"command":…, …options}, or {"first_of":[steps], "timeout":3}');

export const doCommand = defineAction({
  name: "do",
  summary: "Runs several steps in one call, up to the first failure. All are checked first.",
  examples: [
    "do work 'type Email ada@example.test' 'select Size --option L' 'click Save' 'wait --text Saved'",
    "do work @steps.txt",
    `do work '[{"first_of":["click Accept","key Escape"]}]' --snapshot`,
  ],
  positional: ["steps"],
  options: { steps: withTraits(steps, { steps: true }) },
  tool: "default",
  page: "own",
  anyTab: true,
  leavesPage: true,
  whilePaused: () => true,
  verbatim: ["results"],
  stepsIn: (args) => args.steps,
  run: async (session, args, call) => ({
    results: await runSteps(session, planSteps(args.steps, session.host.commands, call), call),
  }),
});
