import { type PseudoElement, type PseudoSelector, parse, type Selector as Token } from "css-what";
import { attributeTest, isShorthand, keyOfAttribute } from "./attribute-selectors.ts";
import { type Clue, cluesAcross, ownClues } from "./clues.ts";
import { type Combinator, chainTest, relativeTest, type Step } from "./combinators.ts";
import { placesBy, placeTest, pseudoClassTest } from "./pseudo-classes.ts";
import type { Subject, Test } from "./subjects.ts";

export interface Selector {
  test: Test;
  specificity: number;
  /** What it styles: "" for the element, a pseudo-element such as "::before", or ":hover" for the element if hovered. */
  target: string;
  /** Of `::slotted()` and `::part()`: the test of the element that gets the style. */
  inner?: Test;
  /** Keys that the element must have. */
  keys: string[];
  clues: Clue[];
}

/** The meaning of one simple selector. */
interface Part {
  test: Test;
  specificity: number;
  keys?: string[];
  clues?: Clue[];
}

const [ID, CLASS, TYPE] = [1e6, 1e3, 1];
const MAX_TOKENS = 200;
/** Stands for `&`, which css-what does not read. */
const NESTING = "-itb-parent";
const AMPERSAND = /\\.|"[^"]*"|'[^']*'|&/gs;
const COMBINATORS = new Set(["descendant", "child", "adjacent", "sibling"]);
const REACHES_HOST = new Set(["host", "host-context", "is", "where", NESTING]);
const PSEUDO_ELEMENTS =
  /^(-webkit-.*|before|after|marker|backdrop|placeholder|selection|first-l(ine|etter)|file-selector-button|slotted|part|cue|details-content|highlight|target-text|view-transition.*)$/;

const always: Test = () => true;
const isNoHost: Test = ({ tag }) => tag !== "";
const both = (first: Test, second: Test): Test =>
  first === always ? second : (subject) => first(subject) && second(subject);

function unreadable(): never {
  throw new SyntaxError("unreadable selector");
}

function anyOf(selectors: Selector[]): Part {
  const usable = selectors.filter(({ target }) => target === "");
  const only = usable.length === 1 ? usable[0] : undefined;
  const specificity = selectors.reduce((most, selector) => Math.max(most, selector.specificity), 0);
  // Nested rules ask their parents' lists about the same element again and again.
  let last: Subject | undefined;
  let answer = false;
  const test: Test = (subject) => {
    if (subject !== last) [answer, last] = [usable.some((selector) => selector.test(subject)), subject];
    return answer;
  };
  return { test: only?.test ?? test, specificity, keys: only?.keys, clues: only?.clues };
}

function hostPart(name: string, inner: Part | undefined): Part {
  const test: Test = ({ tag, scope }) => {
    for (let at = tag ? undefined : scope.host?.outer; at; at = name === "host" ? undefined : at.parent) {
      if (!inner || inner.test(at)) return true;
    }
    return false;
  };
  return { test, specificity: CLASS + (inner?.specificity ?? 0) };
}

function pseudoClassPart({ name, data }: PseudoSelector, parent: Part | undefined): Part {
  if (name === NESTING) return parent ?? { test: (subject) => !subject.parent, specificity: 0 };
  if (Array.isArray(data)) {
    const forgiving = name === "is" || name === "where";
    const list = anyOf(
      data.flatMap((tokens) => (forgiving ? (attempt(() => compile(tokens, parent)) ?? []) : compile(tokens, parent))),
    );
    if (forgiving) return name === "is" ? list : { ...list, specificity: 0 };
    if (name === "not") return { test: (subject) => !list.test(subject), specificity: list.specificity };
    if (name.startsWith("host")) return hostPart(name, list);
    if (name !== "has") unreadable();
    const tests = data.map((tokens) => relativeTest(compile(tokens, parent).steps));
    return { test: (subject) => tests.some((test) => test(subject)), specificity: list.specificity };
  }
  if (name === "host") return hostPart(name, undefined);
  const [, formula, among] = (/^nth-(last-)?child$/.test(name) && /^(.*?)\sof\s(.*)$/is.exec(data ?? "")) || [];
  if (!formula || !among) return { test: pseudoClassTest(name, data ?? "") ?? unreadable(), specificity: CLASS };
  const { test, specificity } = anyOf(compileSelectors(among) ?? unreadable());
  const [placeOf, fits] = [placesBy(test), placeTest(formula) ?? unreadable()];
  return {
    test: (subject) => test(subject) && fits(placeOf(subject, name.includes("last"))),
    specificity: CLASS + specificity,
  };
}

function partOf(token: Token, parent: Part | undefined): Part {
  if (token.type === "pseudo") return pseudoClassPart(token, parent);
  if (token.type === "universal") return { test: always, specificity: 0 };
  if (token.type === "tag") {
    const name = token.name.toLowerCase();
    return { test: ({ tag }) => tag === name, specificity: TYPE, keys: [name] };
  }
  if (token.type !== "attribute") unreadable();
  const specificity = isShorthand(token) && token.name === "id" ? ID : CLASS;
  return { test: attributeTest(token) ?? unreadable(), specificity, keys: [keyOfAttribute(token)] };
}

function innerPart({ name, data }: PseudoElement): Part | undefined {
  if (!PSEUDO_ELEMENTS.test(name)) unreadable();
  if (name === "slotted") return anyOf(compileSelectors(data ?? "") ?? unreadable());
  if (name !== "part") return undefined;
  const names = (data ?? "").trim().split(/\s+/);
  return {
    test: ({ element }) => names.every((part) => element.getAttribute("part")?.split(/\s+/).includes(part)),
    specificity: 0,
  };
}

function splitCompounds(tokens: Token[]): { combinator: Combinator; tokens: Token[] }[] {
  const compounds = [{ combinator: "descendant" as Combinator, tokens: [] as Token[] }];
  for (const token of tokens) {
    if (COMBINATORS.has(token.type)) compounds.push({ combinator: token.type as Combinator, tokens: [] });
    else compounds.at(-1)?.tokens.push(token);
  }
  if (compounds[0]?.tokens.length === 0) compounds.shift();
  const isWhole = compounds.length > 0 && compounds.every((compound) => compound.tokens.length > 0);
  return isWhole && tokens.length <= MAX_TOKENS ? compounds : unreadable();
}

function compile(tokens: Token[], parent: Part | undefined): Selector & { steps: Step[] } {
  const compounds = splitCompounds(tokens);
  const selector: Selector = { test: always, specificity: 0, target: "", keys: [], clues: [] };
  const steps = compounds.map(({ combinator, tokens }, index): Step => {
    const isLast = index === compounds.length - 1;
    const reachesHost = tokens.some((token) => token.type === "pseudo" && REACHES_HOST.has(token.name));
    const tests: Test[] = [];
    selector.clues = cluesAcross(combinator, selector.keys, selector.clues);
    selector.keys = [];
    for (const token of tokens) {
      if (token.type === "pseudo-element") {
        const inner = innerPart(token);
        selector.target += `::${token.name}`;
        selector.inner = inner?.test;
        selector.specificity += TYPE + (inner?.specificity ?? 0);
      } else if (isLast && token.type === "pseudo" && token.name === "hover") {
        selector.target += ":hover";
        selector.specificity += CLASS;
      } else {
        const part = partOf(token, parent);
        tests.push(part.test);
        selector.specificity += part.specificity;
        selector.keys.push(...(part.keys ?? []));
        selector.clues.push(...(part.clues ?? []), ...ownClues(token));
      }
    }
    if (!reachesHost && selector.keys.length === 0) tests.push(isNoHost);
    return { combinator, test: tests.reduce(both, always), keys: selector.keys };
  });
  return Object.assign(selector, { test: chainTest(steps), steps });
}

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Gives nothing if any selector of the list is unreadable, since a browser then drops the rule. */
export function compileSelectors(text: string, parents?: Selector[]): Selector[] | undefined {
  const parent = parents && anyOf(parents);
  return attempt(() => {
    const list = parse(
      text.includes("&") ? text.replace(AMPERSAND, (match) => (match === "&" ? `:${NESTING}` : match)) : text,
    );
    if (list.length === 0) unreadable();
    return list.map((tokens) => {
      const isRelative = COMBINATORS.has(tokens[0]?.type ?? "");
      if (!parent) return isRelative ? unreadable() : compile(tokens, parent);
      if (!isRelative && JSON.stringify(tokens).includes(NESTING)) return compile(tokens, parent);
      const [prefix = []] = parse(isRelative ? `:${NESTING}` : `:${NESTING} *`);
      return compile([...prefix.slice(0, 2), ...tokens], parent);
    });
  });
}
