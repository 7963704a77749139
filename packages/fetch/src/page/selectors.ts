import { compile } from "css-select";
import type { Selector } from "css-what";
import type { AnyNode, Element } from "domhandler";
import nthCheck from "nth-check";
import { childElements } from "../markdown/dom.ts";

const places = new WeakMap<Element, { index: number; fromEnd: number; ofType: number }>();

/** css-select counts an element's siblings anew at every test, which takes quadratic time in a long list. */
function placeOf(element: Element): { index: number; fromEnd: number; ofType: number } {
  if (!places.has(element) && element.parent) {
    const counts = new Map<string, number>();
    for (const [index, sibling] of childElements(element.parent).entries()) {
      const ofType = counts.get(sibling.name) ?? 0;
      counts.set(sibling.name, ofType + 1);
      places.set(sibling, { index, fromEnd: 0, ofType });
    }
    for (const [fromEnd, sibling] of childElements(element.parent).reverse().entries()) {
      Object.assign(places.get(sibling) ?? {}, { fromEnd });
    }
  }
  return places.get(element) ?? { index: 0, fromEnd: 0, ofType: 0 };
}

const nth =
  (key: "index" | "fromEnd" | "ofType") =>
  (element: Element, formula?: string | null): boolean =>
    nthCheck(formula ?? "")(placeOf(element)[key]);

const NEVER = ["focus", "focus-within", "focus-visible", "target", "popover-open", "modal", "invalid"];
const pseudos = {
  ...Object.fromEntries(NEVER.map((name) => [name, (_: Element): boolean => false])),
  // A page hides its custom elements only until its scripts have run.
  defined: (_: Element): boolean => true,
  "nth-child": nth("index"),
  "nth-last-child": nth("fromEnd"),
  "nth-of-type": nth("ofType"),
};

/** Throws on a selector that cannot be read. */
export function matcherFor(selector: string | Selector[][]): (element: Element) => boolean {
  return compile<AnyNode, Element>(selector, { pseudos, relativeSelector: false });
}

export function specificityOf(selector: readonly Selector[]): number {
  let sum = 0;
  for (const part of selector) {
    if (part.type === "tag") sum += 1;
    else if (part.type === "attribute") sum += part.name === "id" && part.ignoreCase === "quirks" ? 1e6 : 1e3;
    else if (part.type === "pseudo" && part.name !== "where") {
      sum += Array.isArray(part.data) ? Math.max(...part.data.map(specificityOf)) : 1e3;
    }
  }
  return sum;
}

/** The id, class or tag that an element must have to match, so that only those elements are tested. */
export function keyOf(selector: readonly Selector[]): string {
  let key = "*";
  for (const part of selector) {
    if (part.type === "tag") key = part.name.toLowerCase();
    else if (part.type === "attribute") {
      if (part.ignoreCase === "quirks") key = (part.name === "id" ? "#" : ".") + part.value;
      else if (key === "*" && part.action !== "not") key = `[${part.name.toLowerCase()}`;
    } else if (!/^(pseudo|universal)/.test(part.type)) key = "*";
  }
  return key;
}

export function keysOf({ name, attribs }: Element): string[] {
  const classes = attribs.class?.split(/\s+/).map((each) => `.${each}`) ?? [];
  return [
    "*",
    name,
    ...classes,
    ...Object.keys(attribs).map((each) => (each === "id" ? `#${attribs.id}` : `[${each}`)),
    "[id",
  ];
}
