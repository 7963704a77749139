import type { ComputedStyle } from "./computed-style.ts";

/** An element as selectors see it, with its place among its siblings worked out once. */
export interface Subject {
  element: Element;
  /** Lower case. Empty on a shadow host as seen from inside its shadow tree, where only `:host` matches it. */
  tag: string;
  id: string;
  classes: readonly string[];
  /** Its tag, `#id`, `.class` and `[attribute` names, in lower case: what rules are indexed by. */
  keys: readonly string[];
  parent: Subject | undefined;
  siblings: Subject[];
  index: number;
  scope: Scope;
  /** Once the cascade has worked it out. */
  style: ComputedStyle | undefined;
}

/** A document or a shadow root. */
export interface Scope {
  census: Census;
  /** The host, as the outer tree and as this tree see it. */
  host?: { outer: Subject; inner: Subject };
  /** `style` and `link` elements, in order. */
  sheetOwners: Element[];
  slots: Map<string, Subject>;
}

type Features = Pick<Subject, "tag" | "id" | "classes" | "keys">;

const NONE: readonly string[] = [];

/** All the elements of one document, shadow trees included. */
export class Census {
  readonly subjects = new Map<Element, Subject>();
  readonly scopes = new Map<Node, Scope>();
  readonly byKey = new Map<string, Subject[]>();
  /** In quirks mode, classes and ids match in any letter case. */
  readonly quirks: boolean;
  /** Most elements look like many others. */
  readonly #features = new Map<string, Features>();

  constructor(document: Document, quirks: boolean) {
    this.quirks = quirks;
    const hosts = this.#addScope(document);
    for (const host of hosts)
      for (const inner of this.#addScope(host.element.shadowRoot as ShadowRoot, host)) hosts.push(inner);
  }

  /** Gives the shadow hosts in it. */
  #addScope(root: Document | ShadowRoot, outer?: Subject): Subject[] {
    const scope: Scope = { census: this, sheetOwners: [], slots: new Map() };
    if (outer) {
      const blank = { tag: "", id: "", classes: NONE, keys: NONE, parent: undefined, siblings: [], index: 0 };
      scope.host = { outer, inner: { element: outer.element, ...blank, scope, style: undefined } };
    }
    this.scopes.set(root, scope);
    const hosts: Subject[] = [];
    const pending = this.#childrenOf(root, scope.host?.inner, scope).toReversed();
    for (let subject = pending.pop(); subject; subject = pending.pop()) {
      const { element, tag } = subject;
      if (tag === "style" || tag === "link") scope.sheetOwners.push(element);
      const slotName = tag === "slot" ? (element.getAttribute("name") ?? "") : undefined;
      if (slotName !== undefined && !scope.slots.has(slotName)) scope.slots.set(slotName, subject);
      if (element.shadowRoot) hosts.push(subject);
      if (tag === "template") continue;
      const children = this.#childrenOf(element, subject, scope);
      for (let index = children.length - 1; index >= 0; index--) pending.push(children[index] as Subject);
    }
    return hosts;
  }

  #childrenOf(node: ParentNode, parent: Subject | undefined, scope: Scope): Subject[] {
    const siblings: Subject[] = [];
    for (let element = node.firstElementChild; element; element = element.nextElementSibling) {
      const { tag, id, classes, keys } = this.#featuresOf(element);
      const subject = {
        element,
        tag,
        id,
        classes,
        keys,
        parent,
        siblings,
        index: siblings.length,
        scope,
        style: undefined,
      };
      siblings.push(subject);
      this.subjects.set(element, subject);
      for (const key of subject.keys) {
        const others = this.byKey.get(key);
        if (others) others.push(subject);
        else this.byKey.set(key, [subject]);
      }
    }
    return siblings;
  }

  #featuresOf(element: Element): Features {
    const tag = element.localName.toLowerCase();
    const names = element.getAttributeNames();
    const read = (name: string): string => {
      const value = (names.includes(name) && element.getAttribute(name)) || "";
      return this.quirks ? value.toLowerCase() : value;
    };
    const [id, className] = [read("id"), read("class")];
    const signature = names.length > 0 ? `${tag} ${names.join(" ")}>${className}` : tag;
    let features = this.#features.get(signature);
    if (!features) {
      const classes = className.match(/[^ \t\n\r\f]+/g) ?? NONE;
      const keys = [tag, ...Array.from(names, (name) => `[${name}`), ...classes.map((name) => `.${name}`)];
      features = { tag, id: "", classes, keys: [...new Set(keys.map((key) => key.toLowerCase()))] };
      this.#features.set(signature, features);
    }
    return id ? { tag, id, classes: features.classes, keys: [...features.keys, `#${id.toLowerCase()}`] } : features;
  }
}

export function shadowScopeOf({ element, scope }: Subject): Scope | undefined {
  const root = element.shadowRoot;
  return root ? scope.census.scopes.get(root) : undefined;
}

export function slotOf(subject: Subject): Subject | undefined {
  const { parent, element } = subject;
  return parent?.tag ? shadowScopeOf(parent)?.slots.get(element.getAttribute("slot") ?? "") : undefined;
}

/** The element that it inherits from. */
export function flatParentOf(subject: Subject): Subject | undefined {
  return subject.parent?.tag === "" ? subject.scope.host?.outer : (slotOf(subject) ?? subject.parent);
}

export type Test = (subject: Subject) => boolean;

/** Remembers an answer for each object, so that a long run of siblings is looked through once. */
export function once<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let known: WeakMap<Key, Value> | undefined;
  return (key) => {
    known ??= new WeakMap();
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
