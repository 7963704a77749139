// A form's fields and a document's images shadow its own properties (`<input name="children">`), so whatever may be
// a form or a document is read through its prototype.

export function isElement(node: Node): node is Element {
  const type: unknown = node.nodeType;
  return type === 1 || typeof type !== "number";
}

export const isText = (node: Node): node is Text => node.nodeType === 3;

export function tagOf(element: Element): string {
  const name: unknown = element.localName;
  return typeof name === "string" ? name : "form";
}

/** A property of a node, whatever shadows it. */
export function get<T extends Node, K extends keyof T>(node: T, key: K): T[K] {
  const name: unknown = (node as Node as Element).localName;
  if (typeof name === "string" && name !== "form") return node[key];
  const prototype = Object.getPrototypeOf(node);
  // linkedom keeps some properties on the instance, where nothing shadows them.
  return key in prototype ? Reflect.get(prototype, key, node) : node[key];
}

export function attribute(element: Element, name: string): string | null {
  // This is the most frequent question of all, and what shadows a method is no function.
  const { getAttribute } = element;
  return (typeof getAttribute === "function" ? getAttribute : get(element, "getAttribute")).call(element, name);
}

export const hasAttribute = (element: Element, name: string): boolean => attribute(element, name) !== null;

/** An attribute whose value is a keyword. */
export function keyword(element: Element, name: string): string {
  return attribute(element, name)?.trim().toLowerCase() ?? "";
}

export function queryAll(root: ParentNode, selector: string): Element[] {
  return [...get(root, "querySelectorAll").call(root, selector)];
}

export function parentElement(node: Node): Element | undefined {
  return get(node, "parentElement") ?? undefined;
}

export function nextSibling(node: Node): Node | null {
  return isText(node) || tagOf(node as Element) !== "form" ? node.nextSibling : get(node, "nextSibling");
}

export function isDocument(node: Node): node is Document {
  return get(node, "nodeType") === 9;
}

export function inputType(element: Element): string {
  return keyword(element, "type") || "text";
}

export function classesOf(element: Element): string[] {
  return attribute(element, "class")?.match(/\S+/g) ?? [];
}

/** As a selector would name it, for debug lines. */
export function nameOf(element: Element): string {
  const id = attribute(element, "id");
  const [firstClass] = classesOf(element);
  return `${tagOf(element)}${id ? `#${id}` : firstClass ? `.${firstClass}` : ""}`.slice(0, 60);
}

export function absoluteUrl(address: string, base: string): string {
  try {
    return new URL(address, base).href;
  } catch {
    return address;
  }
}
