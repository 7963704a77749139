import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { isOperatorOnly, suggestion, usage } from "../../spec/arguments.ts";
import type { Command } from "../../spec/command.ts";
import { type JsonSchema, type OptionInfo, optionsOf } from "../../spec/describe.ts";
import { actionOptions } from "../../spec/options.ts";
import { LISTED, listedForActions, OBVIOUS, SUMMARIES } from "./listing.ts";

export interface Listing {
  /** The operator's `--tools`. */
  further?: string[];
  brief?: boolean;
  hasLogins: boolean;
}

const OPEN_OBJECT: JsonSchema = { type: "object", additionalProperties: true };
const SESSION: OptionInfo = {
  key: "session",
  kind: "text",
  required: false,
  schema: { type: "string", description: "Only if there are several" },
};

/** Only what every client's converter keeps. */
function leanSchema({ type, enum: values, items, prefixItems, anyOf }: JsonSchema): JsonSchema {
  // Some clients refuse tuples, and lists without a type for their items.
  const item = (prefixItems?.[0] ?? items) as JsonSchema | undefined;
  const choices: JsonSchema[] | undefined =
    anyOf ?? (Array.isArray(type) ? type.map((each) => ({ type: each })) : undefined);
  if (choices) return { anyOf: choices.map((choice) => (choice.type === "object" ? OPEN_OBJECT : leanSchema(choice))) };
  // A strict converter narrows an object with free keys to {}, so it may come as JSON text too.
  if (type === "object") return { anyOf: [OPEN_OBJECT, { type: "string" }] };
  return { type: type ?? "string", enum: values, items: item ? leanSchema(item) : undefined };
}

export function optionNames(command: Command): string[] {
  return Object.keys(command.options).filter((key) => !isOperatorOnly(command, key));
}

function isListed(command: Command, key: string, brief: boolean): boolean {
  if (command.acts && command.options[key] === Reflect.get(actionOptions, key))
    return listedForActions(brief).includes(key);
  return command.tool === "default" ? (LISTED.get(command.name) ?? []).includes(key) : key !== "tab";
}

/**
 * Codex runs a tool unasked only if it is closed to the world too. A harmless one at most loads a page, as `fetch` does;
 * but with the operator's logins that may be more than a look, so the client is then left to ask.
 */
function annotationsOf({ readOnly, harmless }: Command, { hasLogins }: Listing): Tool["annotations"] {
  if (readOnly) return { readOnlyHint: true };
  return harmless ? { destructiveHint: false, openWorldHint: hasLogins ? undefined : false } : undefined;
}

function toolOf(command: Command, listing: Listing, explained: Set<string>): Tool {
  const own = optionsOf(command).filter(
    ({ key }) => !isOperatorOnly(command, key) && isListed(command, key, listing.brief === true),
  );
  const options = command.kind === "local" ? own : [...own, SESSION];
  const properties = options.map(({ key, schema }) => {
    // The first tool that has an option explains it.
    const said = `${key}: ${schema.description}`;
    const isPlain = (command.tool === "default" && OBVIOUS.has(key)) || explained.has(said);
    explained.add(said);
    return [key, { ...leanSchema(schema), description: isPlain ? undefined : schema.description }];
  });
  const required = options.filter((option) => option.required).map(({ key }) => key);
  return {
    name: command.name,
    description: SUMMARIES.get(command.name) ?? command.summary.replace(/^Prints/, "Gives"),
    inputSchema: {
      type: "object",
      properties: Object.fromEntries(properties),
      required: required.length > 0 ? required : undefined,
    },
    annotations: annotationsOf(command, listing),
  };
}

/** The default tools, and those of the others that the operator has named. */
export function listTools(commands: readonly Command[], listing: Listing): Tool[] {
  const names = (listing.further ?? []).flatMap((item) => item.split(","));
  const tools = commands.filter((command) => command.tool);
  const known = ["all", ...tools.map(({ name }) => name)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw usage(`There is no tool "${unknown}".${suggestion(unknown, known)}`, "mcp");
  const listed = tools.filter(({ tool, name }) => tool === "default" || names.includes(name) || names.includes("all"));
  const explained = new Set<string>();
  return listed.map((command) => toolOf(command, listing, explained));
}
