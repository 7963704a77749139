import { DEFAULT_FONT_SIZE, SCREEN, toPixels } from "./lengths.ts";
import { compileSelectors } from "./selectors.ts";
import { splitValue } from "./syntax.ts";
import { isSupported } from "./validity.ts";

/** Undefined is "unknown", which `not` leaves unknown, and which never applies a rule. */
type Truth = boolean | undefined;

const MAX_NESTING = 32;

const FEATURES = new Map<string, string | number>(
  Object.entries({
    ...SCREEN,
    "inline-size": SCREEN.width,
    "device-width": SCREEN.width,
    "device-height": SCREEN.height,
    "aspect-ratio": SCREEN.width / SCREEN.height,
    "device-aspect-ratio": SCREEN.width / SCREEN.height,
    resolution: 1,
    "device-pixel-ratio": 1,
    color: 8,
    "color-index": 0,
    monochrome: 0,
    grid: 0,
    "transform-3d": 1,
    orientation: "landscape",
    hover: "hover",
    "any-hover": "hover",
    pointer: "fine",
    "any-pointer": "fine",
    update: "fast",
    scripting: "none",
    "color-gamut": "srgb",
    "display-mode": "browser",
    "forced-colors": "none",
    "prefers-color-scheme": "light",
    "prefers-contrast": "no-preference",
    "prefers-reduced-motion": "no-preference",
    "prefers-reduced-transparency": "no-preference",
  }),
);

function quantity(text: string): number | undefined {
  const feature = FEATURES.get(text);
  if (typeof feature === "number") return feature;
  const [, over, under] = /^([\d.]+)\s*\/\s*([\d.]+)$/.exec(text) ?? [];
  if (over) return Number(over) / Number(under);
  const [, dots, unit] = /^([\d.]+)(dppx|x|dpi)$/.exec(text) ?? [];
  if (dots) return Number(dots) / (unit === "dpi" ? 96 : 1);
  return toPixels(text, () => DEFAULT_FONT_SIZE);
}

function compare(left: number | undefined, sign: string, right: number | undefined): Truth {
  if (left === undefined || right === undefined) return undefined;
  return left === right ? sign.includes("=") : sign.includes(left < right ? "<" : ">");
}

function mediaFeature(text: string): Truth {
  const [, bound, name = "", wanted] = /^(?:-webkit-)?(min-|max-)?([a-z3-]+)\s*(?::\s*(.+))?$/s.exec(text) ?? [];
  const actual = FEATURES.get(name);
  if (actual !== undefined) {
    if (wanted === undefined) return ![0, "none", "no-preference"].includes(actual);
    if (typeof actual === "string") return actual === wanted;
    return compare(actual, bound === "min-" ? ">=" : bound ? "<=" : "=", quantity(wanted));
  }
  const [first = "", sign, second = "", nextSign, third = ""] = text.split(/([<>]=?|=)/).map((part) => part.trim());
  if (!sign) return undefined;
  const holds = compare(quantity(first), sign, quantity(second));
  return nextSign ? holds && compare(quantity(second), nextSign, quantity(third)) : holds;
}

/** Evaluates `not`, `and`, `or` and brackets; `leaf` gets what is in the innermost brackets, or a function call. */
function evaluate(words: string[], leaf: (text: string) => Truth, depth = 0): Truth {
  const operand = (word: string): Truth => {
    if (!word.endsWith(")") || depth > MAX_NESTING) return undefined;
    if (!word.startsWith("(")) return leaf(word);
    const inside = word.slice(1, -1).trim();
    return /^(\(|not\s|selector\()/.test(inside) ? evaluate(splitValue(inside, " "), leaf, depth + 1) : leaf(inside);
  };
  if (words[0] === "not") return words.length === 2 ? negate(operand(words[1] ?? "")) : undefined;
  const joiner = words[1] ?? "and";
  const isChain = words.length % 2 === 1 && words.every((word, index) => index % 2 === 0 || word === joiner);
  if (!isChain || (joiner !== "and" && joiner !== "or")) return undefined;
  const truths = words.filter((_, index) => index % 2 === 0).map(operand);
  const decisive = joiner === "or";
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

const negate = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

function mediaQuery(query: string): Truth {
  const [, prefix, type, rest] = /^(?:(not|only)\s+)?([a-z-]+)(?:\s+and\s+(.+))?$/s.exec(query) ?? [];
  if (!type) return evaluate(splitValue(query, " "), mediaFeature);
  const holds = (type === "screen" || type === "all") && (!rest || evaluate(splitValue(rest, " "), mediaFeature));
  return prefix === "not" ? negate(holds) : holds;
}

export function mediaApplies(queries: string): boolean {
  const list = splitValue(queries.toLowerCase(), ",");
  return list.length === 0 || list.some(mediaQuery);
}

/** With no layout, each container is taken to be as large as the screen. */
export function containerApplies(query: string): boolean {
  const words = splitValue(query.toLowerCase(), " ");
  return evaluate(/^(not$|.*\()/.test(words[0] ?? "") ? words : words.slice(1), mediaFeature) === true;
}

export function supportsApplies(condition: string): boolean {
  const leaf = (text: string): boolean => {
    const selector = /^selector\((.*)\)$/s.exec(text)?.[1];
    if (selector) return compileSelectors(selector) !== undefined;
    const [, property, value = ""] = /^([\w-]+)\s*:(.*)$/s.exec(text) ?? [];
    return property ? isSupported(property, value.trim()) : /^font-(format|tech)\(/.test(text);
  };
  return evaluate(splitValue(condition.toLowerCase(), " "), leaf) === true;
}
