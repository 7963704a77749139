import type { Args, Command } from "../../spec/command.ts";
import { optionsOf } from "../../spec/describe.ts";
import { stepLines } from "../../spec/step-lines.ts";
import { traitsOf } from "../../spec/traits.ts";
import { readJson } from "../../spec/values.ts";

/** The keys under which calls nest. */
const NESTING = ["steps", "first_of", "branches", "paths"];

function isUnused(value: unknown, command: Command | undefined, key: string): boolean {
  if (value === "") return !traitsOf(command?.options[key]).mayBeEmpty;
  const isRequired = command && optionsOf(command).some((option) => option.key === key && option.required);
  return value === null || (Array.isArray(value) && value.length === 0 && !isRequired);
}

/** A model's arguments as it meant them. Many send null or "" for an option that they leave out, and JSON as text. */
export function asMeant(commands: readonly Command[], command: Command | undefined, given: Args): Args {
  const args = Object.fromEntries(Object.entries(given).filter(([key, value]) => !isUnused(value, command, key)));
  for (const { key, kind } of command ? optionsOf(command) : []) {
    const text = args[key];
    if (typeof text !== "string") continue;
    if (kind === "json" || (kind === "steps" && /^\s*\[/.test(text))) args[key] = readJson(key, text);
    else if (kind === "steps") args[key] = stepLines(text);
  }
  const nested = (step: unknown): unknown => {
    const inner = typeof step === "string" && /^\s*\{/.test(step) ? readJson("steps", step) : step;
    if (inner?.constructor !== Object) return inner;
    return asMeant(
      commands,
      commands.find(({ name }) => name === (inner as Args).command),
      inner as Args,
    );
  };
  for (const key of NESTING) if (Array.isArray(args[key])) args[key] = args[key].map(nested);
  return args;
}
