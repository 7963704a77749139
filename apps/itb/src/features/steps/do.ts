import * as z from "zod";
import { planSteps, runSteps } from "../../core/call/steps.ts";
import { defineAction, type SessionCommand } from "../../spec/command.ts";

/** It is handed the commands, for no command imports another. */
export const doFor = (all: () => readonly SessionCommand[]) =>
  defineAction({
    name: "do",
    summary: "Runs several steps in one call, up to the first failure. All are checked first.",
    examples: [
      `do work '[{"command":"input","id":"q","text":"rope"},{"command":"key","keys":["Enter"]}]' --snapshot`,
      `do work '[{"first_of":[{"command":"cursor","click":true,"label":"Accept"},{"command":"key","keys":["Escape"]}]}]'`,
    ],
    positional: ["steps"],
    options: {
      steps: z
        .array(z.record(z.string(), z.unknown()))
        .describe('Each is {"command":…, …options} or {"first_of":[steps], "timeout":3}'),
    },
    tool: "default",
    page: "own",
    run: async (session, { steps }, call) => ({
      results: await runSteps(session, planSteps(steps, all(), call), call),
    }),
  });
