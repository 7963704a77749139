import { attribute, get, inputType, parentElement, queryAll } from "./nodes.ts";

const LABELABLE = "input,select,textarea,button,meter,progress,output";

/** Follows the references between elements, with one query for each tree. Lives for one reading. */
export class Lookup {
  private readonly ids = new Map<Node, Map<string, Element>>();
  private readonly labels = new Map<Node, Map<string, Element[]>>();

  /** The element with this id in the tree of `from`. */
  byId(from: Element, id: string): Element | undefined {
    const root = rootOf(from);
    // A browser keeps a table of ids; linkedom searches the whole document for each.
    if ("checkVisibility" in from) return get(root, "getElementById")?.call(root, id) ?? undefined;
    let ids = this.ids.get(root);
    if (!ids) {
      ids = new Map(
        queryAll(root, "[id]")
          .reverse()
          .map((element) => [attribute(element, "id") ?? "", element]),
      );
      this.ids.set(root, ids);
    }
    return ids.get(id);
  }

  /** The elements that an attribute such as `aria-labelledby` names. */
  referenced(element: Element, name: string): Element[] {
    return (attribute(element, name)?.match(/\S+/g) ?? []).flatMap((id) => this.byId(element, id) ?? []);
  }

  fieldOf(label: Element): Element | undefined {
    const id = attribute(label, "for");
    if (id !== null) return this.byId(label, id);
    return queryAll(label, LABELABLE).find((field) => inputType(field) !== "hidden");
  }

  labelsOf(field: Element): Element[] {
    const id = attribute(field, "id");
    const named = id && this.byId(field, id) === field ? (this.labelsIn(rootOf(field)).get(id) ?? []) : [];
    const parent = parentElement(field);
    const around = parent && get(parent, "closest").call(parent, "label");
    return around && !named.includes(around) && this.fieldOf(around) === field ? [around, ...named] : named;
  }

  private labelsIn(root: Document | ShadowRoot): Map<string, Element[]> {
    let labels = this.labels.get(root);
    if (labels) return labels;
    labels = new Map();
    for (const label of queryAll(root, "label")) {
      const id = attribute(label, "for") ?? "";
      const known = labels.get(id);
      if (known) known.push(label);
      else labels.set(id, [label]);
    }
    this.labels.set(root, labels);
    return labels;
  }
}

export function rootOf(node: Node): Document | ShadowRoot {
  if ("checkVisibility" in node) return Node.prototype.getRootNode.call(node) as Document | ShadowRoot;
  let root = node;
  for (let parent = get(root, "parentNode"); parent; parent = get(root, "parentNode")) root = parent;
  return root as Document | ShadowRoot;
}
