import { attribute, get, isElement, tagOf } from "../dom/nodes.ts";
import type { Layout } from "../layout/index.ts";
import { FRAMES } from "./tags.ts";

export const isRef = (id: string): boolean => /^e\d+$/.test(id);

/** An element's own id, if it is fit to be printed and typed. */
export function fitId(element: Element): string | undefined {
  const id = attribute(element, "id");
  return id && id.length <= 40 && /^[^\s\p{C}\uFFFD]+$/u.test(id) && !isRef(id) ? id : undefined;
}

/** Ids for one snapshot outside a session: refs count from 1. */
export function freshIds(document: Document, layout: Layout): (element: Element) => string {
  const refs = new Map<Element, string>();
  let counts: Map<string, number> | undefined;
  return (element) => {
    const own = fitId(element);
    if (own) counts ??= countIds(document, layout);
    if (own && counts?.get(own) === 1) return own;
    if (!refs.has(element)) refs.set(element, `e${refs.size + 1}`);
    return refs.get(element) as string;
  };
}

function countIds(document: Document, layout: Layout): Map<string, number> {
  const counts = new Map<string, number>();
  const pending: Node[] = [document];
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    for (let node: Node | null = get(parent, "firstChild"); node; node = get(node, "nextSibling")) {
      if (!isElement(node)) continue;
      const id = attribute(node, "id");
      if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
      const inner = FRAMES.has(tagOf(node)) ? layout.frameDocument(node) : get(node, "shadowRoot");
      pending.push(node);
      if (inner) pending.push(inner);
    }
  }
  return counts;
}

const keys = new WeakMap<Node, number>();
const nodes = new Map<number, WeakRef<Node>>();
const forgetting = /* @__PURE__ */ new FinalizationRegistry<number>((key) => nodes.delete(key));
let lastKey = 0;

/** The same number for a node in every snapshot. */
export function keyOf(node: Node): number {
  if (!keys.has(node)) {
    keys.set(node, ++lastKey);
    nodes.set(lastKey, new WeakRef(node));
    forgetting.register(node, lastKey);
  }
  return keys.get(node) as number;
}

export const nodeWithKey = (key: number): Node | undefined => nodes.get(key)?.deref();
