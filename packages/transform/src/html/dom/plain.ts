import { type Attribute, type Dom, SVG_NAMESPACE } from "./dom.ts";

const [ELEMENT, TEXT, DOCUMENT, FRAGMENT] = [1, 3, 9, 11];
const NONE: never[] = [];
const TAG_OR_ATTRIBUTE = /^\s*(?:([a-z][\w-]*)|\[([\w-]+)\])\s*$/;

const isElement = (node: PlainNode): boolean => node.nodeType === ELEMENT;

function testOf(selector: string): (node: PlainNode) => boolean {
  const [, tag, attribute] = TAG_OR_ATTRIBUTE.exec(selector) ?? [];
  if (attribute) return (node) => node.hasAttribute(attribute);
  if (tag) return (node) => node.localName === tag;
  throw new SyntaxError(`The plain DOM finds tags and attributes, not "${selector}".`);
}

/**
 * As much of the DOM as a snapshot without geometry reads, in one class for every kind of node. A page takes about half
 * the time and memory that it does under linkedom, which pays for events, mutation and a class for each tag.
 */
class PlainNode {
  readonly nodeType: number;
  readonly localName: string;
  readonly ownerDocument: PlainNode | null;
  data = "";
  attributes: Attribute[] = NONE;
  namespaceURI = "http://www.w3.org/1999/xhtml";
  parentNode: PlainNode | null = null;
  nextSibling: PlainNode | null = null;
  childNodes: PlainNode[] = NONE;
  shadowRoot: PlainNode | null = null;
  host: PlainNode | undefined = undefined;

  constructor(nodeType: number, localName: string, ownerDocument: PlainNode | null) {
    this.nodeType = nodeType;
    this.localName = localName;
    this.ownerDocument = ownerDocument;
  }

  createTextNode(data: string): PlainNode {
    const text = new PlainNode(TEXT, "#text", this);
    text.data = data;
    return text;
  }

  appendChild(node: PlainNode): void {
    node.parentNode = this;
    if (this.childNodes === NONE) this.childNodes = [node];
    else (this.childNodes[this.childNodes.push(node) - 2] as PlainNode).nextSibling = node;
  }

  attachShadow(): PlainNode {
    this.shadowRoot = new PlainNode(FRAGMENT, "#shadow-root", this.ownerDocument);
    this.shadowRoot.host = this;
    return this.shadowRoot;
  }

  get parentElement(): PlainNode | null {
    return this.parentNode?.nodeType === ELEMENT ? this.parentNode : null;
  }

  get firstChild(): PlainNode | null {
    return this.childNodes[0] ?? null;
  }

  get children(): PlainNode[] {
    return this.childNodes.filter(isElement);
  }

  get firstElementChild(): PlainNode | null {
    return this.childNodes.find(isElement) ?? null;
  }

  get nextElementSibling(): PlainNode | null {
    let node = this.nextSibling;
    while (node && !isElement(node)) node = node.nextSibling;
    return node;
  }

  get documentElement(): PlainNode | null {
    return this.firstElementChild;
  }

  get textContent(): string {
    return this.data || this.#findAll((node) => node.nodeType === TEXT).reduce((text, node) => text + node.data, "");
  }

  contains(other: PlainNode | null): boolean {
    let node = other;
    while (node && node !== this) node = node.parentNode;
    return node === this;
  }

  getAttribute(name: string): string | null {
    for (const attribute of this.attributes) if (attribute.name === name) return attribute.value;
    return null;
  }

  hasAttribute(name: string): boolean {
    return this.getAttribute(name) !== null;
  }

  getAttributeNames(): string[] {
    return this.attributes.map(({ name }) => name);
  }

  querySelectorAll(selectors: string): PlainNode[] {
    const tests = selectors.split(",").map(testOf);
    return this.#findAll((node) => tests.some((test) => test(node)));
  }

  #findAll(test: (node: PlainNode) => boolean): PlainNode[] {
    const found: PlainNode[] = [];
    const pending = [this.firstChild];
    while (pending.length > 0) {
      const node = pending.pop();
      if (!node) continue;
      if (test(node)) found.push(node);
      pending.push(node.nextSibling, node.firstChild);
    }
    return found;
  }
}

export const plainDom: Dom = {
  createDocument: () => new PlainNode(DOCUMENT, "#document", null) as unknown as Document,

  createElement(document, name, isSvg, attributes) {
    const element = new PlainNode(ELEMENT, name, document as unknown as PlainNode);
    element.attributes = attributes;
    if (isSvg) element.namespaceURI = SVG_NAMESPACE;
    return element as unknown as Element;
  },
};
