import { hold } from "@itb/driver/page";
import { reader } from "../../page/reader.ts";

const MOST_AT_ONCE = 200;

/** Those that have been asked about, and whether they had a size then. */
const asked = new WeakMap<Element, boolean>();

/** A custom element, or an empty box that has a height which nothing in its style explains. */
function mayBeHost(element: Element, isSized: boolean): boolean {
  if (element.localName.includes("-")) return element.matches(":defined") || (isSized && !element.firstElementChild);
  if (element.localName === "body") return false;
  // What holds only a fixed bar has no size.
  if (!isSized) return element.parentNode === document.body;
  return !("computedStyleMap" in element) || String(element.computedStyleMap().get("height")) === "auto";
}

/** The keys of the elements that may have a closed shadow root, and that the browser has not been asked about. */
export function suspectedHosts(anywhere: boolean): string[] {
  const keys: string[] = [];
  for (const element of reader.possibleHosts()) {
    if (asked.get(element) || element.ownerDocument !== document) continue;
    const { top, bottom, height } = element.getBoundingClientRect();
    const isSized = height > 0;
    if (asked.get(element) === isSized || (!anywhere && isSized && (bottom < 0 || top > innerHeight))) continue;
    const isSuspect = mayBeHost(element, isSized);
    if (isSuspect || (isSized && !element.localName.includes("-"))) asked.set(element, isSized);
    if (isSuspect && keys.push(hold(element)) >= MOST_AT_ONCE) break;
  }
  return keys;
}
