import type { Selector as Token } from "css-what";
import { isShorthand } from "./attribute-selectors.ts";
import type { Combinator } from "./combinators.ts";
import { type Census, once, type Subject } from "./subjects.ts";

/** Something cheap to look up that is true of each element that a selector matches. */
export interface Clue {
  /** Where an element with the key must be; or "place" among its siblings, or `[name` of an attribute with this value. */
  kind: "ancestor" | "previous" | "sibling" | "place" | `[${string}`;
  key: string;
}

const NO_KEYS: ReadonlySet<string> = new Set();
const isAboutNeighbour = ({ kind }: Clue): boolean => kind === "ancestor" || kind === "previous" || kind === "sibling";

/** Of `[name=value]` and `:nth-child(7)`. */
export function ownClues(token: Token): Clue[] {
  if (token.type === "pseudo" && token.name === "nth-child" && /^\d+$/.test(`${token.data}`))
    return [{ kind: "place", key: `${Number(token.data)}` }];
  const isExact =
    token.type === "attribute" && token.action === "equals" && !isShorthand(token) && !/[A-Z]/.test(token.name);
  return isExact ? [{ kind: `[${token.name}`, key: token.value.toLowerCase() }] : [];
}

/** What the keys and clues of a compound selector tell about the one to the right of the combinator. */
export function cluesAcross(combinator: Combinator, keys: string[], clues: Clue[]): Clue[] {
  const kind = combinator === "adjacent" ? "previous" : combinator === "sibling" ? "sibling" : "ancestor";
  return [...clues.filter((clue) => clue.kind === "ancestor"), ...keys.map((key): Clue => ({ kind, key }))];
}

/** The clue that fits the fewest elements, and about how many. */
export function bestClue(clues: Clue[], census: Census): { clue?: Clue; count: number } {
  let best: { clue?: Clue; count: number } = { count: Number.POSITIVE_INFINITY };
  for (const clue of clues) {
    const count = isAboutNeighbour(clue) ? (census.byKey.get(clue.key)?.length ?? 0) : 1;
    if (count < best.count) best = { clue, count };
  }
  return best;
}

/** Finds the keys that an element has for each kind of clue. */
export class ClueReader {
  /** Only these are remembered of ancestors and siblings. */
  readonly wanted = new Set<string>();
  readonly #keysDownTo = new Map<Subject, ReadonlySet<string>>();
  readonly #keysAmong = once(
    (siblings: Subject[]) => new Set(siblings.flatMap(({ keys }) => keys.filter((key) => this.wanted.has(key)))),
  );

  keysOf(subject: Subject, kind: Clue["kind"]): ReadonlySet<string> {
    if (kind === "ancestor") return this.#keysAbove(subject);
    if (kind === "sibling") return this.#keysAmong(subject.siblings);
    if (kind === "previous") return new Set(subject.siblings[subject.index - 1]?.keys);
    return new Set([
      kind === "place" ? `${subject.index + 1}` : (subject.element.getAttribute(kind.slice(1)) ?? "").toLowerCase(),
    ]);
  }

  #keysAbove(subject: Subject): ReadonlySet<string> {
    const unknown: Subject[] = [];
    let at = subject.parent;
    for (; at && !this.#keysDownTo.has(at); at = at.parent) unknown.push(at);
    let keys = (at && this.#keysDownTo.get(at)) ?? NO_KEYS;
    for (const ancestor of unknown.reverse()) {
      const added = ancestor.keys.filter((key) => this.wanted.has(key) && !keys.has(key));
      if (added.length > 0) keys = new Set([...keys, ...added]);
      this.#keysDownTo.set(ancestor, keys);
    }
    return keys;
  }
}
