// By way of the prototype, since a form's fields hide its own members of the same name.

export const matches = (element: Element, selector: string): boolean =>
  Element.prototype.matches.call(element, selector);

export const rectOf = (element: Element): DOMRect => Element.prototype.getBoundingClientRect.call(element);
