import { ALIASES, INITIAL_VALUES, isCustom } from "./properties.ts";
import { SHORTHANDS } from "./shorthands.ts";
import { type Block, parseBlocks } from "./syntax.ts";

export interface Declaration {
  /** As written, so perhaps a shorthand. */
  property: string;
  value: string;
  /** An earlier one in the same block, which applies if this one is invalid. */
  fallback: Declaration | undefined;
}

/** By longhand. */
export type Declarations = Map<string, Declaration>;

export interface DeclarationBlock {
  normal?: Declarations;
  important?: Declarations;
}

const IMPORTANT = /!\s*important$/i;

/** Adds `name: value` to the block, if it sets a property that is worked out. */
function declare(block: DeclarationBlock, statement: string): void {
  const colon = statement.indexOf(":");
  if (colon < 0) return;
  const written = statement.slice(0, colon).trim();
  const name = isCustom(written) ? written : written.toLowerCase();
  const property = ALIASES.get(name) ?? name;
  const longhands = isCustom(name) || INITIAL_VALUES.has(property) ? [property] : SHORTHANDS.get(property)?.longhands;
  if (!longhands) return;
  const importance = IMPORTANT.test(statement) ? "important" : "normal";
  const value = statement
    .slice(colon + 1)
    .replace(IMPORTANT, "")
    .trim();
  block[importance] ??= new Map();
  const declarations = block[importance];
  for (const longhand of longhands)
    declarations.set(longhand, { property, value, fallback: declarations.get(longhand) });
}

export function declarationsIn(items: Block["items"]): DeclarationBlock {
  const block: DeclarationBlock = {};
  for (const item of items) if (typeof item === "string") declare(block, item);
  return block;
}

export const parseDeclarations = (text: string): DeclarationBlock => declarationsIn(parseBlocks(text, "declarations"));
