import { ComputedStyle, type StyleContext, type Tier } from "./computed-style.ts";
import { type DeclarationBlock, parseDeclarations } from "./declarations.ts";
import { hintsOf } from "./hints.ts";
import { type Entry, RuleIndex } from "./rule-index.ts";
import { parseSheet, type Sheet } from "./sheet.ts";
import { type Census, flatParentOf, once, type Scope, type Subject, shadowScopeOf, slotOf } from "./subjects.ts";
import { USER_AGENT_CSS } from "./user-agent.ts";
import { isSupported } from "./validity.ts";

/** The rules that reach an element from one tree, or from the browser. */
interface Origin {
  index: RuleIndex;
  entries: Entry[];
}

let userAgentSheet: Sheet | undefined;

const bySelector = (a: Entry, b: Entry): number => b.selector.specificity - a.selector.specificity || b.order - a.order;

/** Works out the style of the elements of one document. */
export class Cascade {
  readonly #census: Census;
  readonly #indexes: Map<Scope, RuleIndex>;
  readonly #numbers = new Map<object, number>();
  readonly #userAgent: RuleIndex;
  #last: Subject | undefined;

  constructor(census: Census, indexes: Map<Scope, RuleIndex>) {
    userAgentSheet ??= parseSheet(USER_AGENT_CSS);
    this.#census = census;
    this.#indexes = indexes;
    this.#userAgent = new RuleIndex({ sheets: [{ sheet: userAgentSheet, layer: [] }], layers: [] }, census);
  }

  /** Nothing for a pseudo-element that no rule styles. */
  styleOf(element: Element, pseudo?: string): ComputedStyle | undefined {
    // Questions come in runs about one element.
    const subject = element === this.#last?.element ? this.#last : this.#census.subjects.get(element);
    if (!subject) return undefined;
    this.#last = subject;
    const style = subject.style ?? this.#resolve(subject);
    if (!pseudo) return style;
    const origins = this.#originsOf(subject, pseudo);
    return origins.length > 0 ? this.#share(style, subject, origins, "", "") : undefined;
  }

  #resolve(subject: Subject): ComputedStyle | undefined {
    const pending: Subject[] = [];
    let at: Subject | undefined = subject;
    for (; at && !at.style; at = flatParentOf(at)) pending.push(at);
    let style = at?.style;
    for (const next of pending.reverse()) {
      const inline = (next.keys.includes("[style") && next.element.getAttribute("style")) || "";
      style = this.#share(style, next, this.#originsOf(next, ""), inline, hintsOf(next));
      next.style = style;
    }
    return style;
  }

  /** Outer trees first, and the browser last. */
  #originsOf(subject: Subject, target: string): Origin[] {
    const origins: Origin[] = [];
    const add = (index: RuleIndex | undefined, from: Subject, wanted: string): void => {
      let entries = index?.match(from, wanted);
      if (wanted !== target) entries = entries?.filter(({ selector }) => selector.inner?.(subject));
      if (index && entries?.length) origins.push({ index, entries });
    };
    const host = subject.scope.host?.outer;
    if (host && subject.element.hasAttribute("part")) add(this.#indexes.get(host.scope), host, `::part${target}`);
    add(this.#indexes.get(subject.scope), subject, target);
    for (let slot = slotOf(subject); slot; slot = slotOf(slot))
      add(this.#indexes.get(slot.scope), slot, `::slotted${target}`);
    const shadow = shadowScopeOf(subject);
    if (shadow?.host) add(this.#indexes.get(shadow), shadow.host.inner, target);
    add(this.#userAgent, subject, target);
    return origins;
  }

  #share(
    parent: ComputedStyle | undefined,
    subject: Subject,
    origins: Origin[],
    inline: string,
    hints: string,
  ): ComputedStyle {
    const isPage = subject.style === undefined && (subject.tag === "html" || subject.tag === "body");
    let key = hints || inline ? `${hints.length} ${hints}${inline.length} ${inline}` : "";
    for (const { index, entries } of origins) {
      key += `|${this.#numberOf(index)}`;
      if (entries.length > 1) entries.sort(bySelector);
      for (const { block, layerRank } of entries) key += `,${this.#numberOf(block)} ${layerRank}`;
    }
    const known = parent?.children?.get(key);
    if (known) return known;
    const style = new ComputedStyle(
      parent,
      this.#tiersOf(origins, inline, hints),
      this.#contextOf(subject.scope),
      isPage,
    );
    if (parent) parent.children = (parent.children ?? new Map()).set(key, style);
    return style;
  }

  #numberOf(thing: object): number {
    if (!this.#numbers.has(thing)) this.#numbers.set(thing, this.#numbers.size);
    return this.#numbers.get(thing) as number;
  }

  readonly #contextOf = once(
    (scope: Scope): StyleContext => ({
      scripted: this.#census.byKey.has("script") || this.#census.byKey.has("[onload"),
      endingOf: (animation) => this.#indexes.get(scope)?.endings.get(animation),
      isValid: (property, value) =>
        isSupported(property, value) ||
        (this.#census.quirks && /^-?[\d.]+$/.test(value) && isSupported(property, `${value}px`)),
    }),
  );

  /** Importance turns the order of origins, trees and layers around. */
  #tiersOf(origins: Origin[], inline: string, hints: string): Tier[] {
    const tiers: Tier[] = [];
    const inlineBlock = inline ? parseDeclarations(inline) : {};
    const add = (block: DeclarationBlock, important: boolean, layer: string, userAgent = false): void => {
      const declarations = important ? block.important : block.normal;
      if (declarations) tiers.push({ declarations, important, userAgent, layer });
    };
    const addOrigin = ({ index, entries }: Origin, important: boolean): void => {
      entries.sort((a, b) => (a.layerRank - b.layerRank) * (important ? 1 : -1) || bySelector(a, b));
      for (const { block, layerRank } of entries) add(block, important, `${layerRank}`, index === this.#userAgent);
    };
    const authors = origins.filter(({ index }) => index !== this.#userAgent);
    const browser = origins.slice(authors.length);
    for (const origin of browser) addOrigin(origin, true);
    add(inlineBlock, true, "inline");
    for (const origin of authors.toReversed()) addOrigin(origin, true);
    add(inlineBlock, false, "inline");
    for (const origin of authors) addOrigin(origin, false);
    if (hints) add(parseDeclarations(hints), false, "hints");
    for (const origin of browser) addOrigin(origin, false);
    return tiers;
  }
}
