// What a page's style sheets say about which elements can leave the flow, get a pointer when hovered, or get content.
import { get } from "../../dom/nodes.ts";
import { moves } from "./movers.ts";
import { hovered, loosened, type Selector, SelectorSet } from "./selectors.ts";

const PSEUDOS = ["::before", "::after", "::marker"] as const;

/** A pseudo-element stands for the rules that give it content. */
type Kind = "movers" | "hoverPointers" | (typeof PSEUDOS)[number];

interface SheetFacts extends Record<Kind, Selector[]> {
  /** Enough of the sheet's rules to tell that it has been edited. */
  marks: unknown[];
}

const factsBySheet = new WeakMap<CSSStyleSheet, SheetFacts>();

/** Sheets of fonts and icons are often of another origin, and move nothing. */
const OF_FONTS = /fonts?\b|icons?\b/i;
/** No event tells of a rule that a script has edited, so this many rules of a page's own sheets are compared. */
const COMPARED_RULES = 120;

type Unread = "nothing" | "fonts" | "anything";

interface Gathering {
  facts: SheetFacts[];
  unread: Unread;
  compared: number;
}

function gather(sheet: CSSStyleSheet, into: Gathering): void {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    into.unread = into.unread !== "anything" && OF_FONTS.test(sheet.href ?? "") ? "fonts" : "anything";
    return;
  }
  for (let index = 0, rule = rules[0]; rule && (rule.type === 3 || "nameList" in rule); rule = rules[++index]) {
    const imported = (rule as CSSImportRule).styleSheet;
    if (imported) gather(imported, into);
  }
  const marks: unknown[] = [rules.length, rules[0], rules[rules.length >> 1], rules[rules.length - 1]];
  if (!sheet.href && into.compared + rules.length <= COMPARED_RULES) {
    into.compared += rules.length;
    for (const rule of rules) marks.push(rule.cssText);
  }
  let facts = factsBySheet.get(sheet);
  if (!facts?.marks.every((mark, index) => mark === marks[index])) {
    facts = { marks, movers: [], hoverPointers: [], "::before": [], "::after": [], "::marker": [] };
    readRules(rules, undefined, facts);
    factsBySheet.set(sheet, facts);
  }
  into.facts.push(facts);
}

const POINTER = /(^| )cursor: pointer/;
const CONTENT = /(^| )content:/;

function readRules(rules: CSSRuleList, parent: string | undefined, facts: SheetFacts): void {
  for (let index = 0, count = rules.length; index < count; index++) {
    const rule = rules[index] as CSSStyleRule;
    const { type } = rule;
    if (type === 7) continue; // keyframes: what is animated is asked of the browser
    const declarations = rule.style?.cssText ?? "";
    const [moving, pointing, generating] = [
      moves(declarations),
      POINTER.test(declarations),
      CONTENT.test(declarations),
    ];
    const nested = rule.cssRules;
    const nests = nested?.length > 0;
    // Most rules say nothing of interest, and a browser takes long to write a selector out.
    if (!moving && !pointing && !generating && !nests) continue;
    const own = type === 1 ? rule.selectorText : undefined;
    const selector = own && parent ? own.replaceAll("&", `:is(${parent})`) : (own ?? parent);
    if (nests) readRules(nested, selector, facts);
    if (!selector) continue;
    if (moving) facts.movers.push(...loosened(selector));
    if (pointing && selector.includes(":hover")) facts.hoverPointers.push(...hovered(selector));
    if (generating)
      for (const pseudo of PSEUDOS) if (selector.includes(pseudo)) facts[pseudo].push(...loosened(selector, pseudo));
  }
}

/** The rules of one document or shadow root. A new one is made whenever its sheets change. */
export class Rules {
  /** What the sheets of other origins, which cannot be read, may hold. */
  readonly unread: Unread;
  readonly facts: SheetFacts[];
  private readonly sets: Partial<Record<Kind, SelectorSet>> = {};

  constructor(facts: SheetFacts[], unread: Unread) {
    this.facts = facts;
    this.unread = unread;
  }

  of(kind: Kind): SelectorSet {
    this.sets[kind] ??= new SelectorSet(this.facts.flatMap((facts) => facts[kind]));
    return this.sets[kind];
  }
}

const rulesByRoot = new WeakMap<Node, Rules>();

export function currentRules(root: Document | ShadowRoot): Rules {
  const gathering: Gathering = { facts: [], unread: canListAdopted(root) ? "nothing" : "anything", compared: 0 };
  for (const sheet of [...get(root, "styleSheets"), ...adoptedSheets(root)]) gather(sheet, gathering);
  const { facts, unread } = gathering;
  const known = rulesByRoot.get(root);
  const same =
    known?.unread === unread &&
    known.facts.length === facts.length &&
    known.facts.every((old, index) => old === facts[index]);
  if (same) return known;
  const rules = new Rules(facts, unread);
  rulesByRoot.set(root, rules);
  return rules;
}

function adoptedSheets(root: Document | ShadowRoot): CSSStyleSheet[] {
  return canListAdopted(root) ? Array.prototype.slice.call(get(root, "adoptedStyleSheets")) : [];
}

/** Firefox may refuse this list to a sandbox. */
function canListAdopted(root: Document | ShadowRoot): boolean {
  try {
    return typeof get(root, "adoptedStyleSheets").length === "number";
  } catch {
    return false;
  }
}
