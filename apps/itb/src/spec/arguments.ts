import { closest, distance } from "fastest-levenshtein";
import type * as z from "zod";
import { ItbError } from "../protocol/errors.ts";
import type { Caller } from "../protocol/messages.ts";
import { type Args, type Command, schemaOf } from "./command.ts";
import { traitsOf } from "./traits.ts";

/** Markdown and outlines of real pages have about this many characters to a token. */
const CHARS_A_TOKEN = 3;

export const SHORT_NAMES: Record<string, string> = { id: "i", text: "t", file: "f", output: "o", code: "c" };

export function spelled(key: string): string {
  return key.length === 1 ? `-${key}` : `--${key.replaceAll("_", "-")}`;
}

export function usage(message: string, command?: string): ItbError {
  return new ItbError("usage", message, `Run: itb help${command ? ` ${command}` : ""}`);
}

/** "Did you mean …?", where one of the known words is near enough. */
export function suggestion(word: string, known: string[], show = (near: string): string => near): string {
  const near = known.find((name) => word.length > 2 && name.startsWith(word)) ?? closest(word, known);
  const isNear = near !== undefined && (near.startsWith(word) || distance(word, near) <= Math.max(2, word.length / 2));
  return isNear ? ` Did you mean ${show(near)}?` : "";
}

export function commandNamed<Found extends Command>(commands: readonly Found[], name: unknown): Found {
  const found = commands.find((command) => command.name === name);
  if (found) return found;
  const names = commands.map((command) => command.name);
  throw usage(`There is no command ${JSON.stringify(name)} here.${suggestion(String(name), names)}`);
}

export function unknownOption(command: Command, key: string): ItbError {
  const near = suggestion(key, [...Object.keys(command.options), "json", "brief", "debug"], spelled);
  return usage(`${command.name} has no option ${spelled(key)}.${near}`, command.name);
}

function explain(command: Command, issue: z.core.$ZodIssue, given: Record<string, unknown>): ItbError {
  if (issue.code === "unrecognized_keys" && issue.path.length === 0) return unknownOption(command, issue.keys[0] ?? "");
  const [key = "", ...deeper] = issue.path.map(String);
  const isPositional = Array.isArray(command.positional) && command.positional.includes(key);
  const name = isPositional ? key.toUpperCase() : spelled(key);
  if (given[key] === undefined) return usage(`${command.name} needs ${name}.`, command.name);
  return usage(
    `${[name, ...deeper].join(".")}: ${issue.message.replace(/^Invalid (input|option): /, "")}.`,
    command.name,
  );
}

export function isOperatorOnly(command: Command, key: string): boolean {
  return command.operatorOnly?.includes(key) || traitsOf(command.options[key]).operatorOnly === true;
}

function assertTool(command: Command, given: Record<string, unknown>): void {
  const option = Object.keys(given).find((key) => given[key] !== undefined && isOperatorOnly(command, key));
  if (command.tool && !option) return;
  throw new ItbError("blocked", `${option ?? command.name} is the operator's alone.`, "Go on without it.");
}

/** The arguments with their defaults. Throws `usage`, or `blocked` for what the rules keep from this caller. */
export function checkArguments(
  command: Command,
  given: Record<string, unknown>,
  { rules, brief }: Pick<Caller, "rules" | "brief"> = {},
): Record<string, unknown> {
  if (rules?.toolsOnly) assertTool(command, given);
  const { max_chars: usualCap, ...defaults }: Args = {
    ...((rules?.toolsOnly || brief) && command.forModel),
    ...(brief && command.forBrief),
  };
  const cap = usualCap !== undefined && given.max_tokens === undefined ? { max_chars: usualCap } : {};
  const { data, error } = schemaOf(command).safeParse({ ...defaults, ...cap, ...given });
  if (error) {
    const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
    throw explain(command, issue as z.core.$ZodIssue, given);
  }
  if (typeof data.max_tokens === "number")
    data.max_chars = Math.min(data.max_tokens * CHARS_A_TOKEN, Number(data.max_chars ?? Number.POSITIVE_INFINITY));
  command.check?.(data);
  return data;
}

/** Throws `usage` if more than one of these options is given, or if one is `needed` and none is. */
export function checkChoice<Args extends object>(
  command: string,
  args: Args,
  keys: (keyof Args & string)[],
  needed = false,
): void {
  const given = keys.filter((key) => args[key] !== undefined && args[key] !== false);
  if (given.length > 1) throw usage(`${given.map(spelled).join(" and ")} do not go together.`, command);
  if (needed && given.length === 0) throw usage(`${command} needs one of ${keys.map(spelled).join(", ")}.`, command);
}
