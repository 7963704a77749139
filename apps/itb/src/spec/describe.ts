import * as z from "zod";
import { type Command, schemaOf } from "./command.ts";
import { traitsOf } from "./traits.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface OptionInfo {
  key: string;
  /** How the command line reads it. A pair is two numbers. */
  kind: "flag" | "flag_or_text" | "text" | "steps" | "number" | "list" | "pair" | "json";
  required: boolean;
  schema: JsonSchema;
}

export function jsonSchemaOf(command: Command): JsonSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(schemaOf(command), { io: "input", unrepresentable: "any" });
  return schema;
}

function kindOf({ type, items, prefixItems, anyOf }: JsonSchema): OptionInfo["kind"] {
  const types = String(anyOf?.map((each) => each.type) ?? type);
  if (types === "boolean,string") return "flag_or_text";
  // One text, or for a program several.
  if (types === "string,array") return "list";
  if (type === "boolean") return "flag";
  if (type === "number" || type === "integer") return "number";
  if (type === "string") return "text";
  if (prefixItems) return "pair";
  return type === "array" && (items as JsonSchema | undefined)?.type === "string" ? "list" : "json";
}

const described = new WeakMap<Command, OptionInfo[]>();

export function optionsOf(command: Command): OptionInfo[] {
  let options = described.get(command);
  if (!options) {
    const { properties = {}, required = [] } = jsonSchemaOf(command);
    options = Object.entries(properties as Record<string, JsonSchema>).map(([key, schema]) => ({
      key,
      kind: traitsOf(command.options[key]).steps ? "steps" : kindOf(schema),
      required: required.includes(key),
      schema,
    }));
    described.set(command, options);
  }
  return options;
}

/** The keys of the words that follow the command's name. */
export function positionalOf(command: Command, words: string[] = ["", "", ""], named: string[] = []): string[] {
  const { positional = [], kind } = command;
  const own =
    typeof positional === "function" ? positional(kind === "local" ? words : words.slice(1), named) : positional;
  return kind === "local" ? own : ["session", ...own];
}
