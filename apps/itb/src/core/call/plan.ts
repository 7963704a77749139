import { readFileSync } from "node:fs";
import * as z from "zod";
import { asItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";
import { checkArguments, commandNamed, usage } from "../../spec/arguments.ts";
import { parseArgv } from "../../spec/argv.ts";
import type { Args } from "../../spec/command.ts";
import { optionsOf, positionalOf } from "../../spec/describe.ts";
import { seconds } from "../../spec/options.ts";
import { splitStep } from "../../spec/step-lines.ts";
import { inputFile } from "../policy/files.ts";
import { Secrets } from "../policy/secrets.ts";
import type { SessionCommand } from "../session/command.ts";
import type { Planned } from "./call.ts";

export type Step = Planned | { alternatives: Planned[]; timeout: number };
type Commands = readonly SessionCommand[];

/** One step: a command line, or an object with `command` and its options. */
export const stepSchema = z.union([z.string(), z.record(z.string(), z.unknown())]);
const firstOf = z.strictObject({ first_of: z.array(stepSchema).min(1), timeout: seconds(3, "") });

/** Checks a call whole, its steps and secrets too, before anything is done. */
export function planCommand(name: unknown, given: Args, commands: Commands, caller: Caller): Planned {
  const command = commandNamed(commands, name);
  const args = checkArguments(command, given, caller);
  const inner = command.stepsIn?.(args);
  if (inner) planSteps(inner, commands, caller);
  for (const text of command.secretsIn?.(args) ?? []) Secrets.check(text ?? "", caller);
  return { command, args };
}

function leadsWithJson(command: SessionCommand): boolean {
  const [, first] = positionalOf(command);
  return optionsOf(command).some(({ key, kind }) => key === first && kind === "json");
}

function planLine(line: string, commands: Commands, caller: Caller): Planned {
  const takesJson = (word: string): boolean => commands.some((each) => each.name === word && leadsWithJson(each));
  const [name, ...words] = splitStep(line, takesJson);
  if (name === undefined) throw usage("A step is empty.", "do");
  const command = commandNamed(commands, name);
  const stdin = (): never => {
    throw usage("A step cannot read standard input.", "do");
  };
  const file = (path: string): Uint8Array => readFileSync(inputFile(caller, path));
  const { session: _, ...given } = parseArgv(command, ["SESSION", ...words], { file, stdin }).args;
  return planCommand(name, given, commands, caller);
}

function planOne(step: unknown, commands: Commands, caller: Caller): Planned {
  if (typeof step === "string") return planLine(step, commands, caller);
  const { command: name, ...given } = step as Args;
  if (name === undefined) throw usage('A step needs "command" or "first_of".', "do");
  return planCommand(name, given, commands, caller);
}

/** Checks every step. Throws the first mistake, with its `step`. */
export function planSteps(steps: unknown[], commands: Commands, caller: Caller): Step[] {
  return steps.map((step, index) => {
    try {
      if (typeof step === "string" || !("first_of" in (step as Args))) return planOne(step, commands, caller);
      const { data } = firstOf.safeParse(step);
      if (!data) throw usage('"first_of" takes a list of steps, and beside it only "timeout".', "do");
      return { alternatives: data.first_of.map((each) => planOne(each, commands, caller)), timeout: data.timeout };
    } catch (error) {
      throw asItbError(error, { step: index, results: [] });
    }
  });
}
