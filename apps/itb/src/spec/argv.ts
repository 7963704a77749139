import yargs, { type Options } from "yargs";
import { SHORT_NAMES, spelled, unknownOption, usage } from "./arguments.ts";
import type { Args, Command } from "./command.ts";
import { type OptionInfo, optionsOf, positionalOf } from "./describe.ts";
import { optionValue, type Sources } from "./values.ts";

export interface ParsedArgv {
  args: Args;
  json: boolean;
  debug: boolean;
  help: boolean;
  brief: boolean;
}

type Kinds = Map<string, OptionInfo["kind"]>;

export const COMMON_FLAGS = ["json", "brief", "debug", "help"];
const CONFIGURATION = {
  "boolean-negation": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "nargs-eats-options": true,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "strip-aliased": true,
};
const LONG_NAMES = new Map(Object.entries({ ...SHORT_NAMES, help: "h" }).map(([long, short]) => [short, long]));
const AS_YARGS: Record<OptionInfo["kind"], Options> = {
  flag: { boolean: true },
  list: { array: true },
  steps: { array: true },
  pair: { nargs: 2 },
  text: { nargs: 1 },
  number: { nargs: 1 },
  json: { nargs: 1 },
  flag_or_text: {},
};
/** yargs strips quotes and reads "true" after a flag, so values pass through it under a mark. */
const MARK = "\0";

/** Gives each option its declared spelling, and marks each value as text. */
function normalize(command: Command, words: string[], kinds: Kinds): string[] {
  const normal: string[] = [];
  let owed = 0;
  for (const [index, word] of words.entries()) {
    if (word === "--" && owed === 0) return [...normal, "--", ...words.slice(index + 1).map((rest) => MARK + rest)];
    const option = owed > 0 ? null : /^(?:--([a-z][\w-]*)|-([a-z][a-z_-]*))(?:=(.*))?$/is.exec(word);
    if (!option) {
      owed = Math.max(0, owed - 1);
      normal.push(MARK + word);
      continue;
    }
    const [, long, short = "", value] = option;
    const key = (long ?? LONG_NAMES.get(short) ?? short).replaceAll("-", "_");
    const kind = kinds.get(key);
    if (!kind) throw unknownOption(command, key);
    if (kind === "flag" && value !== undefined && !/^(true|false)$/.test(value))
      throw usage(`${spelled(key)} takes no value.`, command.name);
    if (kind === "flag") normal.push(`--${key}=${value ?? true}`);
    else normal.push(`--${key}`, ...(value === undefined ? [] : [MARK + value]));
    const needs = kind === "flag" || kind === "flag_or_text" ? 0 : kind === "pair" ? 2 : 1;
    owed = Math.max(0, needs - (value === undefined ? 0 : 1));
    if (index + owed >= words.length) throw usage(`${spelled(key)} needs a value.`, command.name);
  }
  return normal;
}

function parse(command: Command, words: string[], kinds: Kinds): { _: string[]; [key: string]: unknown } {
  const normal = normalize(command, words, kinds);
  // Declaring only the options that are given keeps a parse well under a millisecond.
  const given = normal.flatMap((word) => /^--(\w+)/.exec(word)?.[1] ?? []);
  const { $0: _, ...parsed } = yargs(normal, "/")
    .help(false)
    .version(false)
    .detectLocale(false)
    .parserConfiguration(CONFIGURATION)
    .options(Object.fromEntries(given.map((key) => [key, AS_YARGS[kinds.get(key) ?? "text"]])))
    .fail((message) => {
      throw usage(message, command.name);
    })
    .parseSync();
  return parsed as { _: string[] };
}

/** Turns the words after a command's name into its arguments, `session` among them. They are not yet checked. */
export function parseArgv(command: Command, words: string[], sources: Sources): ParsedArgv {
  const kinds: Kinds = new Map(optionsOf(command).map(({ key, kind }) => [key, kind]));
  for (const key of COMMON_FLAGS) kinds.set(key, "flag");
  if (command.kind !== "local") kinds.set("session", "text");
  const { _: loose, ...named } = parse(command, words, kinds);
  const unmarked = (word: unknown): string => String(word).slice(MARK.length);

  for (const key of positionalOf(command, loose.map(unmarked), Object.keys(named))) {
    const kind = kinds.get(key);
    if (Object.hasOwn(named, key)) continue;
    if (loose.length > 0) named[key] = loose.splice(0, kind === "list" || kind === "steps" ? loose.length : 1);
    else if (kind === "steps" && !named.help && sources.isPiped) named[key] = `${MARK}-`;
  }
  if (loose[0] && !named.help) {
    const message = `${command.name} does not expect the word ${JSON.stringify(unmarked(loose[0]))}.`;
    throw usage(`${message} Quote text that has spaces.`, command.name);
  }
  const entries = Object.entries(named).map(([key, given]) => {
    const values = [given].flat();
    const isFlag = typeof values.at(-1) === "boolean";
    return [key, isFlag ? values.at(-1) : optionValue(command, key, kinds.get(key), values.map(unmarked), sources)];
  });
  const { json = false, debug = false, help = false, brief = false, ...args } = Object.fromEntries(entries);
  return { args, json, debug, help, brief: brief && !json };
}
