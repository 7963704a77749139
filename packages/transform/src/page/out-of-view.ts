import { get, isElement } from "../dom/nodes.ts";
import { heightOf, inset, overlaps, rectAt, widthOf } from "../layout/rect.ts";
import { nodeWithKey } from "../scene/ids.ts";
import type { LivePage } from "./live-page.ts";

/** What only peeps over an edge shows no words. */
const EDGE = 12;

/** Whether the node with this key is still laid out, where scrolling would bring it back. */
export function isScrolledOut(page: LivePage, key: number): boolean {
  const node = nodeWithKey(key);
  const element = node && (isElement(node) ? node : get(node, "parentElement"));
  if (!element || !page.isAttached(element) || !get(node as Node, "isConnected")) return false;
  if (!get(element, "checkVisibility").call(element, { opacityProperty: true, visibilityProperty: true })) return false;
  const rect = page.rectOf(element);
  if (widthOf(rect) <= 0 && heightOf(rect) <= 0) return false;
  for (let at: Element | undefined = element; at; at = page.parent(at)) {
    if (at !== element && page.layout.style(at, "overflow") !== "visible" && !/^(html|body)$/.test(at.localName)) {
      const box = page.rectOf(at);
      const scrolls = /auto|scroll/.test(page.layout.style(at, "overflow")) && heightOf(box) > EDGE * 2;
      if (!overlaps(rect, scrolls ? inset(box, 0, EDGE) : box)) return scrolls;
    }
    // A drawer that slides off the screen has closed.
    if (page.layout.style(at, "position") === "fixed") return false;
  }
  const { width, height, scrollX, scrollY } = page.layout.page(page.document);
  const isOnPage = rect.right + scrollX > 0 && rect.bottom + scrollY > 0;
  return isOnPage && !overlaps(rect, inset(rectAt(0, 0, width, height), 0, EDGE)) && (rect.top > EDGE || scrollY > 0);
}
