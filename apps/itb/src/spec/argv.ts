import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Parser } from "yargs/helpers";
import { ItbError } from "../protocol/errors.ts";
import { SHORT_NAMES, spelled, unknownOption, usage } from "./arguments.ts";
import type { Command } from "./command.ts";
import { type OptionInfo, optionsOf, positionalOf } from "./describe.ts";

export interface ParsedArgv {
  args: Record<string, unknown>;
  json: boolean;
  debug: boolean;
  help: boolean;
}

/** Where the arguments that stand for other text are read from. */
export interface Sources {
  cwd: string;
  stdin(): string;
}

const COMMON = ["json", "debug", "help"];
const CONFIGURATION = {
  "boolean-negation": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "nargs-eats-options": true,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "strip-aliased": true,
};
const LONG_NAMES = Object.fromEntries(
  Object.entries({ ...SHORT_NAMES, help: "h" }).map(([long, short]) => [short, long]),
);
/** yargs strips quotes and reads "true" after a flag, so values pass through it under a mark. */
const MARK = "\0";

/** Gives each option its declared spelling, and marks each value as text. */
function normalize(command: Command, words: string[], kinds: Map<string, OptionInfo["kind"]>): string[] {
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
    const key = (long ?? LONG_NAMES[short] ?? short).replaceAll("-", "_");
    const kind = kinds.get(key);
    if (!kind) throw unknownOption(command, key);
    if (kind === "flag" && value !== undefined && !/^(true|false)$/.test(value))
      throw usage(`${spelled(key)} takes no value.`, command.name);
    if (kind === "flag") normal.push(`--${key}=${value ?? true}`);
    else normal.push(`--${key}`, ...(value === undefined ? [] : [MARK + value]));
    owed = kind === "flag" ? 0 : (kind === "pair" ? 2 : 1) - (value === undefined ? 0 : 1);
    if (index + owed >= words.length) throw usage(`${spelled(key)} needs a value.`, command.name);
  }
  return normal;
}

function readJson(key: string, text: string, { cwd, stdin }: Sources): unknown {
  const source =
    text === "-" ? stdin() : text.startsWith("@") ? readFileSync(resolve(cwd, text.slice(1)), "utf8") : text;
  try {
    return JSON.parse(source.replace(/^\uFEFF/, ""));
  } catch (error) {
    // The parser's own message quotes the text, which may hold a password.
    const where = /position \d+/.exec((error as Error).message)?.[0];
    const hint = "Put it in single quotes, or pass @FILE, or - for standard input.";
    throw new ItbError("usage", `${key.toUpperCase()} is not valid JSON${where ? ` at ${where}` : ""}.`, hint);
  }
}

function convert(command: Command, key: string, kind: OptionInfo["kind"], given: unknown, sources: Sources): unknown {
  const values = [given].flat();
  if (kind === "flag") return values.at(-1);
  const texts = values.map((value) => String(value).slice(MARK.length));
  const [text = ""] = texts;
  const toNumber = (digits: string): number => {
    if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(digits)) return Number(digits);
    throw usage(`${spelled(key)} takes a number, not ${JSON.stringify(digits)}.`, command.name);
  };
  if (kind === "list") return texts;
  if (kind === "pair") return texts.map(toNumber);
  if (texts.length > 1) throw usage(`${spelled(key)} is given twice.`, command.name);
  if (kind === "json") return readJson(key, text, sources);
  if (key === "source" && text === "-") return sources.stdin();
  return kind === "number" ? toNumber(text) : text;
}

/** Turns the words after a command's name into its arguments, `session` among them. They are not yet checked. */
export function parseArgv(command: Command, words: string[], sources: Sources): ParsedArgv {
  const kinds = new Map(optionsOf(command).map(({ key, kind }) => [key, kind]));
  for (const key of COMMON) kinds.set(key, "flag");
  if (command.kind !== "local") kinds.set("session", "text");
  const keysOf = (...wanted: string[]): string[] =>
    [...kinds].flatMap(([key, kind]) => (wanted.includes(kind) ? key : []));
  const { _: loose, ...named } = Parser(normalize(command, words, kinds), {
    configuration: CONFIGURATION,
    boolean: keysOf("flag"),
    array: keysOf("list"),
    narg: Object.fromEntries([
      ...keysOf("text", "number", "json").map((key) => [key, 1]),
      ...keysOf("pair").map((key) => [key, 2]),
    ]),
  }) as { _: string[]; [key: string]: unknown };

  const positional = positionalOf(
    command,
    loose.map((word) => word.slice(MARK.length)),
  );
  for (const key of positional) {
    if (key in named || loose.length === 0) continue;
    named[key] = loose.splice(0, kinds.get(key) === "list" ? loose.length : 1);
  }
  if (loose[0] && !named.help) {
    throw usage(
      `${command.name} does not expect the word ${JSON.stringify(loose[0].slice(MARK.length))}. Quote text that has spaces.`,
      command.name,
    );
  }
  const entries = Object.entries(named).map(([key, value]) => [
    key,
    convert(command, key, kinds.get(key) ?? "text", value, sources),
  ]);
  const { json = false, debug = false, help = false, ...args } = Object.fromEntries(entries);
  return { args, json, debug, help };
}
