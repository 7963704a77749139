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

/** Adds the facts of a sheet and its imports. False if any is of another origin, and so cannot be read. */
function gather(sheet: CSSStyleSheet, found: SheetFacts[]): boolean {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    return false;
  }
  let readable = true;
  for (let index = 0, rule = rules[0]; rule && (rule.type === 3 || "nameList" in rule); rule = rules[++index]) {
    const imported = (rule as CSSImportRule).styleSheet;
    if (imported && !gather(imported, found)) readable = false;
  }
  const marks = [rules.length, rules[0], rules[rules.length >> 1], rules[rules.length - 1]];
  let facts = factsBySheet.get(sheet);
  if (!facts?.marks.every((mark, index) => mark === marks[index])) {
    facts = { marks, movers: [], hoverPointers: [], generators: [] };
    readRules(rules, undefined, facts);
    factsBySheet.set(sheet, facts);
  }
  found.push(facts);
  return readable;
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
  readonly complete: boolean;
  readonly facts: SheetFacts[];
  private readonly sets = new Map<string, SelectorSet>();

  constructor(facts: SheetFacts[], complete: boolean) {
    this.facts = facts;
    this.complete = complete;
  }

  of(kind: "movers" | "hoverPointers" | "generators"): SelectorSet {
    if (!this.sets.has(kind)) this.sets.set(kind, new SelectorSet(this.facts.flatMap((facts) => facts[kind])));
    return this.sets.get(kind) as SelectorSet;
  }
}

const rulesByRoot = new WeakMap<Node, Rules>();

export function currentRules(root: Document | ShadowRoot): Rules {
  const facts: SheetFacts[] = [];
  const sheets = [...get(root, "styleSheets"), ...adoptedSheets(root)];
  const complete = sheets.map((sheet) => gather(sheet, facts)).every(Boolean) && canListAdopted(root);
  const known = rulesByRoot.get(root);
  const same =
    known?.complete === complete &&
    known.facts.length === facts.length &&
    known.facts.every((old, index) => old === facts[index]);
  if (same) return known;
  const rules = new Rules(facts, complete);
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
