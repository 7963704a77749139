import { DOMParser } from "linkedom";
import { type Dom, SVG_NAMESPACE } from "./dom.ts";

const MANY_ATTRIBUTES = 32;

export const linkedom: Dom = {
  createDocument: () => new DOMParser().parseFromString("", "text/html") as unknown as Document,

  createElement(document, name, isSvg, attributes) {
    const element = isSvg ? document.createElementNS(SVG_NAMESPACE, name) : document.createElement(name);
    const hasMany = attributes.length > MANY_ATTRIBUTES;
    // linkedom looks through all the attributes for a namesake of each new one, which is quadratic.
    if (hasMany) element.getAttributeNode = () => null;
    // It also puts each new one first.
    for (const { name, value } of attributes.toReversed()) element.setAttribute(name, value);
    if (hasMany) Reflect.deleteProperty(element, "getAttributeNode");
    return element;
  },
};
