import { refuse } from "./expose.ts";
import { shared, uniqueId } from "./shared.ts";

/** A handle serves one command, so only the newest are kept. */
const MOST_HELD = 500;

const handles = (): Map<string, Element> => shared("handles", () => new Map());

/** The key of an `ElementHandle`. */
export function hold(element: Element): string {
  const [all, key] = [handles(), uniqueId()];
  all.set(key, element);
  if (all.size > MOST_HELD) all.delete(all.keys().next().value ?? "");
  return key;
}

/** The element, while it is still in a document that shows. */
export function heldOrGone(key: string): Element | undefined {
  try {
    const element = handles().get(key);
    return element?.isConnected && element.ownerDocument.defaultView ? element : undefined;
  } catch {
    // Firefox throws for an element of a frame that has gone.
    return undefined;
  }
}

export function held(key: string): Element {
  return heldOrGone(key) ?? refuse("stale", "The element has left the page.", "Take a new snapshot.");
}
