import { type Census, once, type Subject, type Test } from "./subjects.ts";

export type Combinator = "descendant" | "child" | "adjacent" | "sibling";

/** One compound selector, and how it is joined to the one on its left. */
export interface Step {
  combinator: Combinator;
  test: Test;
  /** An element that passes the test has all of these keys. */
  keys: string[];
}

/** "hopeless": no element further up can match either, which keeps `a b c d` from trying every path. */
type Outcome = boolean | "hopeless";
type Matcher = (subject: Subject) => Outcome;

const previousOf = (subject: Subject): Subject | undefined => subject.siblings[subject.index - 1];

function join(left: Matcher, combinator: Combinator): Matcher {
  if (combinator === "child") return ({ parent }) => (parent ? left(parent) : "hopeless");
  if (combinator === "adjacent") return (subject) => subject.index > 0 && left(previousOf(subject) as Subject);
  if (combinator === "sibling") {
    const firstMatch = once((siblings: Subject[]) => siblings.findIndex((sibling) => left(sibling) === true));
    return ({ siblings, index }) => firstMatch(siblings) >= 0 && firstMatch(siblings) < index;
  }
  return (subject) => {
    for (let ancestor = subject.parent; ancestor; ancestor = ancestor.parent) {
      const outcome = left(ancestor);
      if (outcome) return outcome;
    }
    return "hopeless";
  };
}

/** Matches the last step, and from there leftwards. */
export function chainTest(steps: Step[]): Test {
  let matcher: Matcher | undefined;
  for (const { combinator, test } of steps) {
    const context = matcher && join(matcher, combinator);
    matcher = context ? (subject) => test(subject) && context(subject) : test;
  }
  return (subject) => matcher?.(subject) === true;
}

/** The key that the fewest elements have. */
export function rarestKey(keys: readonly string[], census: Census): string | undefined {
  const count = (key: string): number => census.byKey.get(key)?.length ?? 0;
  return keys.length > 0 ? keys.reduce((best, key) => (count(key) < count(best) ? key : best)) : undefined;
}

function leftOf(subjects: Iterable<Subject>, combinator: Combinator): Set<Subject> {
  const next = combinator === "child" || combinator === "descendant" ? ({ parent }: Subject) => parent : previousOf;
  const repeats = combinator === "descendant" || combinator === "sibling";
  const found = new Set<Subject>();
  for (const subject of subjects) {
    for (let at = next(subject); at && !found.has(at); at = repeats ? next(at) : undefined) found.add(at);
  }
  return found;
}

/** `:has()`. It finds all its anchors at once, working leftwards from the elements that match its last step. */
export function relativeTest(steps: Step[]): Test {
  const anchors = once((census: Census) => {
    const key = rarestKey(steps.at(-1)?.keys ?? [], census);
    const candidates = key === undefined ? census.subjects.values() : (census.byKey.get(key) ?? []);
    let found = new Set(candidates);
    for (const { test, combinator } of steps.toReversed()) found = leftOf([...found].filter(test), combinator);
    return found;
  });
  return (subject) => anchors(subject.scope.census).has(subject);
}
