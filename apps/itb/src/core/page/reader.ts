import { PageReader } from "@itb/transform/page";

/** This bundle is installed once a document, so there is one reader, with its refs, for each. */
export const reader: PageReader = new PageReader(document);
// The host takes a page for frozen after ten seconds.
reader.timeLimit = 9000;

type ListensFor = NonNullable<PageReader["listensFor"]>;

/** Without DevTools only a handler shows, which React sets on all that has an `onClick`. */
reader.listensFor = (element) => {
  const ask = Reflect.get(globalThis, Symbol.for("itb.listeners")) as ListensFor | undefined;
  return ask ? ask(element) : (element as HTMLElement).onclick ? "click" : undefined;
};

export type Description = ReturnType<PageReader["describe"]>;
export type Match = Omit<Description, "control" | "disabled" | "visible"> & { context?: string };

export function matchOf(element: Element): Match {
  const { id, text, in_view, x, y, width, height } = reader.describe(element);
  return { id, text, in_view, x, y, width, height, context: reader.contextOf(element) || undefined };
}

/** The parent in the flat tree, across shadow roots and same-origin frames. */
export function parentOf(element: Element): Element | null {
  const parent = Reflect.get(Node.prototype, "parentElement", element) as Element | null;
  if (parent) return element.assignedSlot ?? parent;
  const root = Node.prototype.getRootNode.call(element) as ShadowRoot | Document;
  return root.nodeType === Node.DOCUMENT_NODE
    ? ((root as Document).defaultView?.frameElement ?? null)
    : (root as ShadowRoot).host;
}

/** The element, then all that holds it. */
export function lineOf(element: Element | undefined): Element[] {
  const line: Element[] = [];
  for (let next = element ?? null; next; next = parentOf(next)) line.push(next);
  return line;
}

export function isSpentRef(id: string): boolean {
  return /^e[1-9]\d*$/.test(id) && Number(id.slice(1)) < reader.nextRef;
}
