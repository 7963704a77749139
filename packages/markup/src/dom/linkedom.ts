import { DOMParser } from "linkedom";

export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const MANY_ATTRIBUTES = 32;

export const createDocument = (): Document => new DOMParser().parseFromString("", "text/html") as unknown as Document;

/** The attributes' names must differ. */
export function createElement(
  document: Document,
  name: string,
  isSvg: boolean,
  attributes: readonly { name: string; value: string }[],
): Element {
  const element = isSvg ? document.createElementNS(SVG_NAMESPACE, name) : document.createElement(name);
  const hasMany = attributes.length > MANY_ATTRIBUTES;
  // linkedom looks through all the attributes for a namesake of each new one, which is quadratic.
  if (hasMany) element.getAttributeNode = () => null;
  // It also puts each new one first.
  for (const { name, value } of attributes.toReversed()) element.setAttribute(name, value);
  if (hasMany) Reflect.deleteProperty(element, "getAttributeNode");
  return element;
}
