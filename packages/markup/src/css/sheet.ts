import { containerApplies, mediaApplies, supportsApplies } from "./conditions.ts";
import { cssString } from "./css-tree.ts";
import { type DeclarationBlock, declarationsIn } from "./declarations.ts";
import { compileSelectors, type Selector } from "./selectors.ts";
import { type Block, parseBlocks, splitValue } from "./syntax.ts";

/** The names of nested layers, outermost first. An anonymous layer is a symbol. */
export type LayerPath = (string | symbol)[];

/** Most rules of a real sheet name things that the page lacks, so a rule is read only when it is asked for. */
export interface Rule {
  selectorText: string;
  /** With the selectors of the rules around it. */
  selectorPath: string;
  selectors(): Selector[] | undefined;
  statements: string[];
  layer: LayerPath;
}

export interface Import {
  reference: string;
  layer: LayerPath;
}

/** What of a style sheet applies on our screen. */
export interface Sheet {
  /** Its imports and the layers that it names, in order. */
  outline: (Import | LayerPath)[];
  rules: Rule[];
  /** The last frame of each animation. */
  endings: Map<string, DeclarationBlock>;
}

interface Context {
  layer: LayerPath;
  /** The style rule around. */
  rule?: Pick<Rule, "selectorText" | "selectorPath" | "selectors">;
  depth: number;
}

const MAX_NESTING = 32;
const CONDITIONS = new Map([
  ["media", mediaApplies],
  ["supports", supportsApplies],
  ["container", containerApplies],
]);

const layerNamed = (name: string | undefined): LayerPath => (name ? name.trim().split(".") : [Symbol()]);

function splitAtRule(text: string): { name: string; rest: string } {
  const [, name = "", rest = ""] = /^@([\w-]*)(.*)$/s.exec(text) ?? [];
  return { name: name.toLowerCase(), rest: rest.trim() };
}

function readImport(prelude: string): Import | undefined {
  const [address = "", ...words] = splitValue(prelude, " ");
  const written = /^url\((.*)\)$/is.exec(address)?.[1]?.trim() ?? address;
  const argumentOf = (name: string): string | undefined =>
    new RegExp(`^${name}(\\(|$)`, "i").test(words[0] ?? "") ? words.shift()?.slice(name.length + 1, -1) : undefined;
  const [layer, supports] = [argumentOf("layer"), argumentOf("supports")];
  if ((supports && !supportsApplies(`(${supports})`)) || !mediaApplies(words.join(" "))) return undefined;
  return {
    reference: /^["']/.test(written) ? cssString.decode(written) : written,
    layer: layer === undefined ? [] : layerNamed(layer),
  };
}

function nestedIn({ layer, rule, depth }: Context, selectorText: string): Context {
  let compiled: { list: Selector[] | undefined } | undefined;
  const selectors = (): Selector[] | undefined => {
    const parents = rule?.selectors();
    compiled ??= { list: rule && !parents ? undefined : compileSelectors(selectorText, parents) };
    return compiled.list;
  };
  return {
    layer,
    rule: { selectorText, selectorPath: rule ? `${rule.selectorPath}{${selectorText}` : selectorText, selectors },
    depth,
  };
}

function readBlock({ prelude, items }: Block, outer: Context, sheet: Sheet): void {
  const context = { layer: outer.layer, rule: outer.rule, depth: outer.depth + 1 };
  const { name, rest } = splitAtRule(prelude);
  if (context.depth > MAX_NESTING) return;
  if (!name) readItems(items, nestedIn(context, prelude), sheet);
  else if (CONDITIONS.get(name)?.(rest)) readItems(items, context, sheet);
  else if (name === "layer") {
    const layer = [...context.layer, ...layerNamed(rest)];
    sheet.outline.push(layer);
    readItems(items, { ...context, layer }, sheet);
  } else if (name === "scope" && splitValue(rest, " ").length === 1)
    readItems(items, nestedIn(context, `:where${rest}`), sheet);
  else if (name === "keyframes" || name === "-webkit-keyframes") {
    const last = items.filter((item) => typeof item !== "string" && /\bto\b|100%/i.test(item.prelude)) as Block[];
    sheet.endings.set(rest.toLowerCase(), declarationsIn(last.flatMap((frame) => frame.items)));
  }
}

function readItems(items: Block["items"], context: Context, sheet: Sheet): void {
  const { rule, layer } = context;
  let statements: string[] = [];
  let mayImport = context.depth === 0;
  const endRule = (): void => {
    if (statements.length === 0) return;
    if (rule)
      sheet.rules.push({
        selectorText: rule.selectorText,
        selectorPath: rule.selectorPath,
        selectors: rule.selectors,
        statements,
        layer,
      });
    statements = [];
  };
  for (const item of items) {
    if (typeof item !== "string") {
      endRule();
      mayImport = false;
      readBlock(item, context, sheet);
    } else if (item.startsWith("@")) {
      const { name, rest } = splitAtRule(item);
      const imported = name === "import" && mayImport && readImport(rest);
      if (imported) sheet.outline.push(imported);
      if (name === "layer")
        for (const path of splitValue(rest, ",")) sheet.outline.push([...layer, ...layerNamed(path)]);
    } else statements.push(item);
  }
  endRule();
}

/** A rule that cannot be read is skipped. */
export function parseSheet(text: string): Sheet {
  const sheet: Sheet = { outline: [], rules: [], endings: new Map() };
  readItems(parseBlocks(text, "sheet"), { layer: [], depth: 0 }, sheet);
  return sheet;
}
