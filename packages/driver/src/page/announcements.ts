import { oneLine } from "./dom.ts";
import { isCarried } from "./dragging.ts";
import { notify } from "./notices.ts";

const LIVE = "[aria-live]:not([aria-live=off]),:is([role=alert],[role=status],[role=log],output):not([aria-live=off])";
/** These are read out whole, and also when they are put into the page. */
const WHOLE = "[role=alert],[role=status],output,[aria-atomic=true]";
const MOST_RECORDS = 500;

const lastText = new WeakMap<Element, string>();

function shownText(node: Node): string {
  const element = node.nodeType === Node.ELEMENT_NODE ? (node as HTMLElement) : node.parentElement;
  if (!element?.checkVisibility({ visibilityProperty: true })) return "";
  return oneLine(element.innerText);
}

/** What a region holds from the start is no announcement. */
export function rememberRegions(root: Document | ShadowRoot): void {
  const owner = root.nodeType === Node.DOCUMENT_NODE ? Document : DocumentFragment;
  for (const region of owner.prototype.querySelectorAll.call(root, WHOLE)) lastText.set(region, shownText(region));
}

function spokenBy({ type, target, addedNodes }: MutationRecord): Node[] {
  const element = target.nodeType === Node.ELEMENT_NODE ? (target as Element) : target.parentElement;
  const region = element && Element.prototype.closest.call(element, LIVE);
  if (type === "attributes") {
    // A region that was hidden has come to show.
    const whole = element && Element.prototype.closest.call(element, WHOLE);
    if (!region || !whole) return [];
    const [before, now] = [lastText.get(whole), shownText(whole)];
    lastText.set(whole, now);
    return before ? [] : [whole];
  }
  if (region?.matches(WHOLE)) return [region];
  if (region) return type === "childList" ? [...addedNodes] : [target];
  const added = [...addedNodes].filter((node): node is Element => node.nodeType === Node.ELEMENT_NODE);
  return added.flatMap((node) =>
    Element.prototype.matches.call(node, LIVE)
      ? [node]
      : [...Element.prototype.querySelectorAll.call(node, "[role=alert],[role=status]")],
  );
}

/** Reports what live regions of this document say. Each frame's own script reports that frame's. */
export function announce(records: MutationRecord[]): void {
  const own = records.slice(-MOST_RECORDS).filter(({ target }) => target.ownerDocument === document);
  const texts = new Set<string>();
  for (const node of new Set(own.flatMap(spokenBy))) {
    const text = shownText(node);
    if (node.nodeType === Node.ELEMENT_NODE) lastText.set(node as Element, text);
    if (text) texts.add(text);
  }
  if (!isCarried()) for (const text of texts) notify("announcement", text);
}
