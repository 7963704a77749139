import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { ItbError } from "../protocol/errors.ts";
import { spelled, usage } from "./arguments.ts";
import type { Command } from "./command.ts";
import type { OptionInfo } from "./describe.ts";
import { stepLines } from "./step-lines.ts";
import { traitsOf } from "./traits.ts";

/** Where the arguments that stand for other text are read from. */
export interface Sources {
  file(path: string): Uint8Array;
  stdin(): Uint8Array;
  /** Whether standard input is something other than a terminal. */
  isPiped?: boolean;
}

/** A string, or a number, in a JSON text. */
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/gs;

/** UTF-8, or what a byte order mark says. Throws `bad_input` for other bytes, which would be typed as garbage. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes, "utf-8");
  if (text.includes("\uFFFD"))
    throw new ItbError("bad_input", `${name} is not UTF-8 text.`, "Save it as UTF-8, and try again.");
  return text;
}

function textBehind(word: string, sources: Sources): string {
  if (word === "-") return decodeText(sources.stdin(), "Standard input");
  return word.startsWith("@") ? decodeText(sources.file(word.slice(1)), word.slice(1)) : word;
}

/** A form's `values` are typed, so a number among them stays as it was written: 1.10, or an account of 20 digits. */
function withWrittenValues(parsed: unknown, written: unknown, isTyped: boolean): unknown {
  if (typeof parsed === "number") return isTyped && String(parsed) !== written ? written : parsed;
  if (typeof parsed !== "object" || parsed === null) return parsed;
  const entries = Object.entries(parsed).map(([key, item]) => [
    key,
    withWrittenValues(item, Reflect.get(Object(written), key), isTyped || key === "values"),
  ]);
  return Array.isArray(parsed) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

export function readJson(key: string, source: string): unknown {
  let parsed: unknown;
  try {
    parsed = JSON.parse(source);
  } catch (error) {
    // The parser's own message quotes the text, which may hold a password.
    const where = /position \d+/.exec((error as Error).message)?.[0];
    const hint = "Put it in single quotes, or pass @FILE, or - for standard input.";
    throw new ItbError("usage", `${key.toUpperCase()} is not valid JSON${where ? ` at ${where}` : ""}.`, hint);
  }
  const written = JSON.parse(source.replace(JSON_TOKEN, (token) => (token.startsWith('"') ? token : `"${token}"`)));
  return withWrittenValues(parsed, written, key === "values");
}

function readSteps(key: string, word: string, sources: Sources): unknown[] {
  const text = textBehind(word, sources);
  return /^\s*[[{]/.test(text) ? [readJson(key, text)].flat() : stepLines(text);
}

/** An option's value, from the words that the command line gave for it. */
export function optionValue(
  command: Command,
  key: string,
  kind: OptionInfo["kind"] | undefined,
  words: string[],
  sources: Sources,
): unknown {
  const [word = ""] = words;
  const toNumber = (digits: string): number => {
    if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(digits)) return Number(digits);
    throw usage(`${spelled(key)} takes a number, not ${JSON.stringify(digits)}.`, command.name);
  };
  // The runtime has put this character in place of each byte that it could not decode.
  if (words.some((each) => each.includes("\uFFFD"))) {
    const hint = "Set the terminal to UTF-8. To mean U+FFFD itself, write \\ufffd in a JSON step.";
    throw new ItbError("usage", `${spelled(key)} holds bytes that are not UTF-8.`, hint);
  }
  if (kind === "list") return words;
  if (kind === "steps") return words.flatMap((each) => readSteps(key, each, sources));
  if (kind === "pair") return words.map(toNumber);
  if (words.length > 1) throw usage(`${spelled(key)} is given twice.`, command.name);
  if (kind === "json") return readJson(key, textBehind(word, sources));
  const { stdin, atFile } = traitsOf(command.options[key]);
  if ((stdin && word === "-") || (atFile && word.startsWith("@"))) return textBehind(word, sources);
  return kind === "number" ? toNumber(word) : word;
}
