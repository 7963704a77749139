import type { CssNode } from "css-tree";
import parseCss from "css-tree/parser";
import type { Element } from "domhandler";
import { textOf, words } from "../markdown/dom.ts";
import { mediaHolds, supportsHolds } from "./media.ts";
import { resolveUrl } from "./url.ts";

export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

export interface StyleRule {
  selectors: string;
  declarations: Declaration[];
  /** The rule's cascade layer; empty outside of any. */
  layer: string;
  /** The `style` or `link` element that brought it. */
  owner: Element;
}

/** Gives a style sheet's text and final address, or nothing if it cannot be had. */
export type SheetLoader = (url: URL) => Promise<{ css: string; url: URL } | undefined>;

export interface Sheets {
  rules: StyleRule[];
  /** The layers' names, weakest first. */
  layers: string[];
  /** Whether every sheet could be read. */
  complete: boolean;
}

const MAX_SHEETS = 40;
/** The properties that can hide text, or show that it is not hidden. */
const PROPERTIES = words(`display visibility opacity content-visibility position left right top margin-left margin-top
  width height max-width max-height overflow overflow-x overflow-y clip clip-path transform scale filter text-indent
  font font-size color -webkit-text-fill-color -webkit-text-stroke text-shadow background background-color
  background-image background-clip -webkit-background-clip animation animation-name padding padding-top padding-bottom`);
const OPTIONS = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false, onParseError: (): void => {} };

const raw = (node: CssNode | null): string =>
  node?.type === "Raw" ? node.value.replace(/\/\*.*?\*\//gs, "").trim() : "";

function childrenOf(node: CssNode | null): CssNode[] {
  return node && "children" in node && node.children ? [...node.children] : [];
}

function declarationsOf(block: CssNode | null): Declaration[] {
  return childrenOf(block).flatMap((node) => {
    if (node.type !== "Declaration") return [];
    const property = node.property.toLowerCase();
    if (!PROPERTIES.has(property) && !property.startsWith("--")) return [];
    const value = raw(node.value).toLowerCase();
    const important = Boolean(node.important);
    const longhands =
      property === "overflow"
        ? ["overflow-x", "overflow-y"]
        : property === "background-color"
          ? ["background"]
          : [property];
    if (property === "font")
      return [{ property: "font-size", value: /^0[a-z]*[/ ]/.test(value) ? "0" : "medium", important }];
    return longhands.map((name) => ({ property: name, value, important }));
  });
}

export function inlineDeclarations(style: string): Declaration[] {
  return declarationsOf(parseCss(style, { ...OPTIONS, context: "declarationList" }));
}

/** Reads the page's style sheets, and those that they import, in the order of the cascade. */
export async function readSheets(elements: readonly Element[], base: URL, load: SheetLoader): Promise<Sheets> {
  let complete = true;
  let requests = 0;
  type Place = { owner: Element; base: URL; layer: string; parent?: string };
  const loaded = new Set<string>();

  async function linked(href: string, place: Place): Promise<StyleRule[]> {
    const url = resolveUrl(href, place.base);
    if (!url || loaded.has(url.href)) return [];
    loaded.add(url.href);
    const sheet = url.protocol === "data:" || ++requests <= MAX_SHEETS ? await load(url) : undefined;
    complete &&= sheet !== undefined;
    return sheet ? written(sheet.css, { ...place, base: sheet.url }) : [];
  }

  async function written(css: string, place: Place): Promise<StyleRule[]> {
    const parts = childrenOf(parseCss(css, OPTIONS)).map((node) => {
      if (node.type !== "Atrule" || node.name.toLowerCase() !== "import") return rulesOf(node, place);
      const [, href = "", rest = ""] = /^(?:url\(\s*)?["']?([^"')]*)["']?\s*\)?(.*)$/is.exec(raw(node.prelude)) ?? [];
      const layer = /\blayer(?:\((.*?)\))?/.exec(rest);
      const media = rest.replace(/\b(layer|supports)(\(.*?\))?/g, "");
      return mediaHolds(media) ? linked(href, layer ? { ...place, layer: layer[1] ?? href } : place) : [];
    });
    return (await Promise.all(parts)).flat();
  }

  function rulesOf(node: CssNode, place: Place): StyleRule[] {
    const { owner, layer, parent } = place;
    const inside = (block: CssNode | null, inner: Place): StyleRule[] => {
      const declarations = inner.parent ? declarationsOf(block) : [];
      const own = declarations.length
        ? [{ selectors: inner.parent ?? "", declarations, layer: inner.layer, owner }]
        : [];
      return [...own, ...childrenOf(block).flatMap((child) => rulesOf(child, inner))];
    };
    if (node.type === "Rule") {
      const selectors = parent ? raw(node.prelude).replaceAll("&", `:is(${parent})`) : raw(node.prelude);
      // Nesting multiplies a selector's length at each level.
      return parent && selectors.length > 10_000 ? [] : inside(node.block, { ...place, parent: selectors });
    }
    if (node.type !== "Atrule") return [];
    const [name, prelude] = [node.name.toLowerCase(), raw(node.prelude)];
    if (name === "layer") {
      const names = prelude.split(",").map((part) => `${layer && `${layer}.`}${part.trim() || "?"}`);
      const declared = names.map((each) => ({ selectors: "", declarations: [], layer: each, owner }));
      return [...declared, ...inside(node.block, { ...place, layer: names[0] ?? "" })];
    }
    const holds = name === "media" ? mediaHolds(prelude) : name === "supports" && supportsHolds(prelude);
    return holds ? inside(node.block, place) : [];
  }

  const sheets = elements.map((owner) => {
    const { rel = "", href, media, disabled } = owner.attribs;
    const place = { owner, base, layer: "" };
    if (owner.name === "style") return mediaHolds(media) ? written(textOf(owner), place) : [];
    const isSheet = owner.name === "link" && /\bstylesheet\b/i.test(rel) && !/\balternate\b/i.test(rel);
    return isSheet && href && disabled === undefined && mediaHolds(media) ? linked(href, place) : [];
  });
  const rules = (await Promise.all(sheets)).flat();
  return { rules, layers: [...new Set(rules.map((rule) => rule.layer).filter(Boolean))], complete };
}
