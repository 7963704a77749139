import { DOMParser, EventTarget } from "linkedom";

export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const MANY_ATTRIBUTES = 32;

class Silent {}

export const emptyDocument = (): Document => new DOMParser().parseFromString("", "text/html") as unknown as Document;

/**
 * Nodes made inside `build` take no event listeners. linkedom files each node in one WeakMap for that purpose, which
 * takes most of the time and memory of a large page, and slows down tenfold at two million nodes.
 */
export function withoutEvents<Result>(build: () => Result): Result {
  let nodeClass: object = emptyDocument().constructor;
  while (Object.getPrototypeOf(nodeClass) && Object.getPrototypeOf(nodeClass) !== EventTarget)
    nodeClass = Object.getPrototypeOf(nodeClass);
  if (Object.getPrototypeOf(nodeClass) !== EventTarget) return build();
  Object.setPrototypeOf(nodeClass, Silent);
  try {
    return build();
  } finally {
    Object.setPrototypeOf(nodeClass, EventTarget);
  }
}

/** As plain text: linkedom would split it into a set, and join that again at each reading. */
function setClass(element: Element, value: string): void {
  const attribute = element.ownerDocument.createAttribute("class");
  attribute.value = value;
  Object.defineProperty(element, "className", { value, writable: true });
  element.setAttributeNode(attribute);
}

/** The attributes' names must differ. */
export function createElement(
  document: Document,
  name: string,
  isSvg: boolean,
  attributes: [string, string][],
): Element {
  const element = isSvg ? document.createElementNS(SVG_NAMESPACE, name) : document.createElement(name);
  const hasMany = attributes.length > MANY_ATTRIBUTES;
  // linkedom looks through all the attributes for a namesake of each new one, which is quadratic.
  if (hasMany) element.getAttributeNode = () => null;
  // It also puts each new one first.
  for (let index = attributes.length - 1; index >= 0; index--) {
    const [name, value] = attributes[index] as [string, string];
    if (name === "class" && !isSvg) setClass(element, value);
    else element.setAttribute(name, value);
  }
  if (hasMany) Reflect.deleteProperty(element, "getAttributeNode");
  return element;
}
