import type { AnyNode, ChildNode, Document, Element, ParentNode } from "domhandler";
import { parse } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import { FetchError } from "../errors.ts";

const MAX_DEPTH = 1000;

export function checkDepth(depth: number): void {
  if (depth <= MAX_DEPTH) return;
  const message = `The page's elements are nested more than ${MAX_DEPTH} levels deep.`;
  throw new FetchError("too_large", message, "Read it in a browser.", "too_many_elements");
}

/** Parses as a browser does. The parser's time grows with the square of the depth, so that is limited. */
export function parseHtml(html: string): Document {
  let depth = 0;
  const treeAdapter: typeof adapter = {
    ...adapter,
    onItemPush: () => checkDepth(++depth),
    onItemPop(): void {
      depth--;
    },
  };
  return parse(html, { treeAdapter, scriptingEnabled: false });
}

export function isElement(node: AnyNode): node is Element {
  return "attribs" in node;
}

export function childElements(parent: ParentNode): Element[] {
  return parent.children.filter(isElement);
}

export function setChildren(parent: ParentNode, children: ChildNode[]): void {
  parent.children = children;
  for (const [index, child] of children.entries()) {
    child.parent = parent;
    child.prev = children[index - 1] ?? null;
    child.next = children[index + 1] ?? null;
  }
}

/** The elements below `parent` in document order. A template's content is not among them. */
export function descendants(parent: ParentNode, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (!isElement(child)) continue;
    found.push(child);
    descendants(child, found);
  }
  return found;
}

/** The text below a node as it is written, with a line break for each `br`. */
export function textOf(node: AnyNode): string {
  if (node.type === "text") return (node as { data: string }).data;
  if (!isElement(node)) return "";
  return node.name === "br" ? "\n" : node.children.map(textOf).join("");
}

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
