import { parse, type Selector } from "css-what";
import type { Element } from "domhandler";
import { keyOf, keysOf, matcherFor, specificityOf } from "./selectors.ts";
import { type Declaration, inlineDeclarations, type Sheets, type StyleRule } from "./sheets.ts";

/** The values that the page gives an element. A property that is not set is missing. */
export type Style = Record<string, string | undefined>;

interface Candidate {
  rule: StyleRule;
  selector: Selector[];
  matches?: (element: Element) => boolean;
  layer: number;
  specificity: number;
  order: number;
}

const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,([^()]*(?:\([^()]*\))?[^()]*))?\)/g;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    // As in a browser, a rule that cannot be read is skipped.
    return undefined;
  }
}

function substitute(value: string, variables: Style): string {
  let text = value;
  for (let depth = 0; depth < 8 && text.length < 1000 && text.includes("var("); depth++) {
    text = text.replace(VARIABLE, (whole, name, fallback) => variables[name] ?? fallback?.trim() ?? whole);
  }
  return text;
}

/** The cascade, for the few properties that can hide text. */
export class Cascade {
  readonly #byKey = new Map<string, Candidate[]>();
  /** The elements whose `::before` or `::after` paints a background, which may lie behind their text. */
  readonly #backdrops: Cascade | undefined;
  readonly #scopeOf: (element: Element) => Element | undefined;

  constructor(sheets: Sheets, scopeOf: (element: Element) => Element | undefined, forPseudoElements = false) {
    this.#scopeOf = scopeOf;
    this.#backdrops = forPseudoElements ? undefined : new Cascade(sheets, scopeOf, true);
    const layers = new Map(sheets.layers.map((name, index) => [name, index]));
    for (const [order, rule] of sheets.rules.entries()) {
      if (forPseudoElements && !/:(before|after)/.test(rule.selectors)) continue;
      for (const selector of attempt(() => parse(rule.selectors)) ?? []) {
        if ((selector.at(-1)?.type === "pseudo-element") !== forPseudoElements) continue;
        if (forPseudoElements) selector.pop();
        const layer = layers.get(rule.layer) ?? layers.size;
        const key = keyOf(selector);
        if (!this.#byKey.has(key)) this.#byKey.set(key, []);
        this.#byKey.get(key)?.push({ rule, selector, layer, specificity: specificityOf(selector), order });
      }
    }
  }

  /** `inherited` holds the parent's custom properties. */
  styleOf(element: Element, inherited: Style): { style: Style; variables: Style } {
    const { style: inline } = element.attribs;
    const declarations = this.#declarationsFor(element).concat(inline ? inlineDeclarations(inline) : []);
    const style: Style = {};
    let variables = inherited;
    for (const important of [false, true]) {
      for (const { property, value } of declarations.filter((each) => each.important === important)) {
        if (!property.startsWith("--")) style[property] = value;
        else if (variables[property] !== value) {
          if (variables === inherited) variables = Object.create(inherited);
          variables[property] = value;
        }
      }
    }
    for (const [property, value = ""] of Object.entries(style)) style[property] = substitute(value, variables);
    return { style, variables };
  }

  hasBackdrop(element: Element): boolean {
    const declarations = this.#backdrops ? this.#backdrops.#declarationsFor(element) : [];
    return declarations.some(({ property }) => property.startsWith("background"));
  }

  #declarationsFor(element: Element): Declaration[] {
    const matched: Candidate[] = [];
    const scope = this.#scopeOf(element);
    for (const key of keysOf(element)) {
      for (const candidate of this.#byKey.get(key) ?? []) {
        if (this.#scopeOf(candidate.rule.owner) !== scope) continue;
        candidate.matches ??= attempt(() => matcherFor([candidate.selector])) ?? ((): boolean => false);
        if (attempt(() => candidate.matches?.(element))) matched.push(candidate);
      }
    }
    matched.sort((a, b) => a.layer - b.layer || a.specificity - b.specificity || a.order - b.order);
    return matched.flatMap((candidate) => candidate.rule.declarations);
  }
}
