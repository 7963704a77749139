import { compile } from "css-select";
import type { AnyNode, Element } from "domhandler";
import nthCheck from "nth-check";
import { FetchError, reasonOf } from "../errors.ts";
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
  defined: (_: Element): boolean => true,
  "nth-child": nth("index"),
  "nth-last-child": nth("fromEnd"),
  "nth-of-type": nth("ofType"),
};

/** Throws `usage` for a selector that cannot be read. */
export function matcherFor(selector: string): (element: Element) => boolean {
  try {
    if (!selector.trim()) throw new Error("it is empty");
    return compile<AnyNode, Element>(selector, { pseudos, relativeSelector: false });
  } catch (error) {
    const message = `${JSON.stringify(selector)} is not a CSS selector: ${reasonOf(error)}.`;
    throw new FetchError("usage", message, 'Give one such as "main" or "#content h2".');
  }
}
