import { rootOf } from "./lookup.ts";
import { attribute, get, isDocument, isElement, isText, nextSibling, queryAll, tagOf } from "./nodes.ts";

const FEW = 48;

interface Slotting {
  slotNamed: Map<string, Element>;
  assigned: Map<Element, Node[]>;
}

/** The tree as it is drawn: a host shows its shadow root, and a slot what is assigned to it. Lives for one reading. */
export class FlatTree {
  private readonly slottings = new Map<Element, Slotting>();

  children(element: Element): ArrayLike<Node> {
    const tag = tagOf(element);
    const host = tag === "slot" ? hostOf(element) : undefined;
    const assigned = host && this.slotting(host).assigned.get(element);
    if (assigned) return assigned;
    if (tag === "form") return get(element, "childNodes");
    return fewChildrenOf(element.shadowRoot ?? element);
  }

  /** Stays within one document. */
  parent(node: Node): Element | undefined {
    const parent = get(node, "parentNode");
    if (!parent || isDocument(parent)) return undefined;
    if (!isElement(parent)) return (parent as ShadowRoot).host;
    if (!get(parent, "shadowRoot")) return parent;
    return slotOf(node, this.slotting(parent)) ?? parent;
  }

  contains(ancestor: Element, element: Element): boolean {
    for (let at: Element | undefined = element; at; at = this.parent(at)) if (at === ancestor) return true;
    return false;
  }

  private slotting(host: Element): Slotting {
    let slotting = this.slottings.get(host);
    if (slotting) return slotting;
    slotting = { slotNamed: new Map(), assigned: new Map() };
    for (const slot of host.shadowRoot ? queryAll(host.shadowRoot, "slot") : []) {
      const name = attribute(slot, "name") ?? "";
      if (!slotting.slotNamed.has(name)) slotting.slotNamed.set(name, slot);
    }
    for (const node of host.childNodes) {
      const slot = slotOf(node, slotting);
      if (!slot) continue;
      const nodes = slotting.assigned.get(slot);
      if (nodes) nodes.push(node);
      else slotting.assigned.set(slot, [node]);
    }
    this.slottings.set(host, slotting);
    return slotting;
  }
}

/** A browser follows siblings far quicker than it makes and indexes a list of them, but a long run is not read whole. */
function fewChildrenOf(parent: Node): ArrayLike<Node> {
  const nodes: Node[] = [];
  for (let node: Node | null = parent.firstChild; node; node = nextSibling(node)) {
    if (nodes.push(node) > FEW) return parent.childNodes;
  }
  return nodes;
}

function slotOf(node: Node, { slotNamed }: Slotting): Element | undefined {
  if (!isText(node) && !isElement(node)) return undefined;
  const root = get(node, "parentElement")?.shadowRoot;
  if (root?.slotAssignment === "manual") return get(node, "assignedSlot") ?? undefined;
  return slotNamed.get(isText(node) ? "" : (attribute(node, "slot") ?? ""));
}

/** The host of the shadow root that a node lies in. */
export function hostOf(node: Node): Element | undefined {
  const root = rootOf(node);
  return get(root, "nodeType") === 11 ? (root as ShadowRoot).host : undefined;
}
