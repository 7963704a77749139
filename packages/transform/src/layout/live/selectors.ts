// Just enough of the selector grammar to index the rules of a page, whose selectors the browser has already normalised.
import { attribute, tagOf } from "../../dom/nodes.ts";

const NAME = String.raw`(?:\\[\da-fA-F]{1,6} ?|\\.|[\w\u0080-\uFFFF-])+`;
const TOKEN = new RegExp(
  String.raw`(?:::?|[.#])?${NAME}|\[(?:"(?:\\.|[^"\\])*"|\\.|[^\]])*\]|\s*[>+~,]\s*|\s+|.`,
  "gs",
);

const ONE_CLASS = /^(\.[\w-]+)(::\w+)?$/;

/** The tokens of each selector in a list. A pseudo-class is one token with its arguments. */
function parse(list: string): string[][] {
  const selectors: string[][] = [[]];
  let depth = 0;
  for (const token of list.match(TOKEN) ?? []) {
    const tokens = selectors.at(-1) as string[];
    if (token === "(") depth++;
    if (depth > 0) tokens.push((tokens.pop() ?? "") + token);
    else if (token.trim() === ",") selectors.push([]);
    else tokens.push(token.trim() || " ");
    if (token === ")") depth--;
  }
  return selectors;
}

const isCombinator = (token: string): boolean => /^[ >+~]$/.test(token);
const unescapeName = (name: string): string =>
  name.replace(
    /\\(?:([\da-f]{1,6}) ?|(.))/gi,
    (_, hex?: string, plain?: string) => plain ?? String.fromCodePoint(Number.parseInt(hex ?? "", 16)),
  );

export interface Selector {
  text: string;
  /** A class, id or tag that the element itself must have, or `*`. */
  key: string;
  /** The classes, ids and attributes of ancestors that it depends on. */
  context: string[];
}

function subjectOf(tokens: string[]): string[] {
  return tokens.slice(tokens.findLastIndex(isCombinator) + 1);
}

function toSelector(tokens: string[]): Selector {
  const subject = subjectOf(tokens);
  const key = subject.find((token) => /^[.#]/.test(token)) ?? subject.find((token) => /^\w/.test(token)) ?? "*";
  const ancestors = tokens.slice(0, tokens.length - subject.length).filter((token) => /^[.#[]/.test(token));
  const context = ancestors.map((token) =>
    token.startsWith("[") ? (token.match(/^\[[\w-]+/)?.[0] ?? "") : unescapeName(token),
  );
  return {
    text: tokens.join(""),
    key: unescapeName(key).toLowerCase(),
    context: context.map((name) => name.toLowerCase()),
  };
}

/**
 * Selectors that match at least what the list can ever match, whatever is hovered, checked or beside an element.
 * With `pseudo`, they match the elements that it gives that pseudo-element.
 */
export function loosened(list: string, pseudo?: string): Selector[] {
  // Icon fonts have thousands of rules of just this form.
  const [, name, ownPseudo] = ONE_CLASS.exec(list) ?? [];
  if (name) return ownPseudo === pseudo ? [{ text: name, key: name.toLowerCase(), context: [] }] : [];
  return parse(list).flatMap((tokens) => {
    if (pseudo ? !tokens.includes(pseudo) : tokens.some((token) => token.startsWith("::"))) return [];
    const subject = subjectOf(tokens);
    const choice =
      subject.every((token) => /^[:*]/.test(token)) && subject.find((token) => /^:(is|where)\(/.test(token));
    if (choice) return loosened(choice.slice(choice.indexOf("(") + 1, -1));
    let kept: string[] = [];
    for (const token of tokens) {
      const compoundStart = kept.findLastIndex(isCombinator) + 1;
      if (token === "+" || token === "~") kept = kept.slice(0, compoundStart);
      else if (token === ":root" && compoundStart === kept.length) kept.push("html");
      else if (!/^[:&]/.test(token)) kept.push(token);
      else if (compoundStart === kept.length) kept.push("*");
    }
    return [toSelector(kept)];
  });
}

/** The selectors of a list that need `:hover`, as they are while it holds. */
export function hovered(list: string): Selector[] {
  return parse(list)
    .filter((tokens) => tokens.includes(":hover") && !tokens.some((token) => token.startsWith("::")))
    .map((tokens) => toSelector(tokens.map((token) => (token === ":hover" ? ":nth-child(n)" : token))));
}

/** Pages that make up class names as they go would otherwise fill the memo without end. */
const MOST_REMEMBERED = 5000;

/** Tells quickly whether any of many selectors matches, by trying only those that the element has the key of. */
export class SelectorSet {
  readonly context = new Set<string>();
  private readonly byKey = new Map<string, Set<string>>();
  /** The selectors that could match, as one, by tag and then by the text of the `class` attribute. */
  private readonly candidates = new Map<string, Map<string, string>>();
  private hasIds = false;

  constructor(selectors: Selector[]) {
    for (const { text, key, context } of selectors) {
      this.byKey.set(key, (this.byKey.get(key) ?? new Set<string>()).add(text));
      this.hasIds ||= key.startsWith("#");
      for (const name of context) this.context.add(name);
    }
  }

  matches(element: Element): boolean {
    if (this.byKey.size === 0) return false;
    const id = this.hasIds && attribute(element, "id");
    if (id && matchesAny(element, this.under([`#${id}`]))) return true;
    return matchesAny(element, this.candidatesFor(tagOf(element), attribute(element, "class") ?? ""));
  }

  private candidatesFor(tag: string, classes: string): string {
    let byClasses = this.candidates.get(tag);
    if (!byClasses || byClasses.size > MOST_REMEMBERED) {
      byClasses = new Map();
      this.candidates.set(tag, byClasses);
    }
    let selector = byClasses.get(classes);
    if (selector === undefined) {
      selector = this.under(["*", tag, ...classes.split(/\s+/).map((name) => `.${name}`)]);
      byClasses.set(classes, selector);
    }
    return selector;
  }

  private under(keys: string[]): string {
    const texts = keys.flatMap((key) => [...(this.byKey.get(key.toLowerCase()) ?? [])]);
    // `:is()` forgives a selector that it cannot read.
    return texts.length > 0 ? `:is(${texts.join(",")})` : "";
  }
}

function matchesAny(element: Element, selector: string): boolean {
  return selector !== "" && Element.prototype.matches.call(element, selector);
}
