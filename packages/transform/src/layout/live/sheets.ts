// What a page's style sheets say about which elements can leave the flow, get a pointer when hovered, or get content.
import { get } from "../../dom/nodes.ts";
import { NUDGE } from "../../scene/in-view.ts";
import { hovered, loosened, type Selector, SelectorSet } from "./selectors.ts";

const OFFSET = /^(top|right|bottom|left|inset-.*)$/;
const MOVER = /^(transform|translate|rotate|scale|float|order|offset-path|grid-row-start|grid-row-end)$/;

/** Whether a block of declarations can move a box away from its place in the flow. */
export function moves(style: CSSStyleDeclaration): boolean {
  for (let index = 0; index < style.length; index++) {
    const name = style.item(index);
    if (name === "position") {
      if (!/^(static|relative)$/.test(style.getPropertyValue(name))) return true;
    } else if (MOVER.test(name)) {
      if (!/^(none|0|auto)$/.test(style.getPropertyValue(name))) return true;
    } else if (OFFSET.test(name)) {
      if (!isNudge(style.getPropertyValue(name))) return true;
    } else if (name.startsWith("margin-")) {
      const value = style.getPropertyValue(name);
      if (/(^|[\s(])-[\d.]/.test(value) && !isNudge(value)) return true;
    }
  }
  return false;
}

function isNudge(length: string): boolean {
  const [, amount, unit] = length.match(/^-?([\d.]+)(px|r?em|%)$/) ?? [];
  return length === "auto" || Number(amount) * (unit === "px" ? 1 : unit === "%" ? 1000 : NUDGE) <= NUDGE;
}

interface SheetFacts {
  /** Enough of the sheet's rules to tell that it has been edited. */
  marks: unknown[];
  movers: Selector[];
  hoverPointers: Selector[];
  generators: Selector[];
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
    facts = { marks, movers: [], hoverPointers: [], generators: [] };
    readRules(rules, undefined, facts);
    factsBySheet.set(sheet, facts);
  }
  into.facts.push(facts);
}

function readRules(rules: CSSRuleList, parent: string | undefined, facts: SheetFacts): void {
  for (let index = 0, count = rules.length; index < count; index++) {
    const rule = rules[index] as CSSStyleRule;
    if (rule.type === 7) continue; // keyframes: what is animated is asked of the browser
    const { style, cssRules: nested } = rule;
    const selector = (): string | undefined => {
      const own = rule.type === 1 ? rule.selectorText : undefined;
      return own && parent ? own.replaceAll("&", `:is(${parent})`) : (own ?? parent);
    };
    if (style) readDeclarations(style, selector, facts);
    if (nested?.length) readRules(nested, selector(), facts);
  }
}

function readDeclarations(style: CSSStyleDeclaration, selector: () => string | undefined, facts: SheetFacts): void {
  const add = (list: Selector[], read: (text: string) => Selector[]): void => {
    const text = selector();
    if (text) list.push(...read(text));
  };
  if (moves(style)) add(facts.movers, loosened);
  if (style.getPropertyValue("cursor") === "pointer") add(facts.hoverPointers, hovered);
  if (style.getPropertyValue("content")) add(facts.generators, (text) => loosened(text, true));
}

/** The rules of one document or shadow root. A new one is made whenever its sheets change. */
export class Rules {
  /** What the sheets of other origins, which cannot be read, may hold. */
  readonly unread: Unread;
  readonly facts: SheetFacts[];
  private readonly sets = new Map<string, SelectorSet>();

  constructor(facts: SheetFacts[], unread: Unread) {
    this.facts = facts;
    this.unread = unread;
  }

  of(kind: "movers" | "hoverPointers" | "generators"): SelectorSet {
    if (!this.sets.has(kind)) this.sets.set(kind, new SelectorSet(this.facts.flatMap((facts) => facts[kind])));
    return this.sets.get(kind) as SelectorSet;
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
