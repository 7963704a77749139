import { get, isDocument, isElement, isText, tagOf } from "../dom/nodes.ts";
import type { Layout } from "../layout/index.ts";
import type { ElementRecord, NodeIndex, NodeRecord } from "./format.ts";

/** A page's nodes, through shadow roots and same-origin frames, and the record of each. */
export interface Capture {
  nodes: Node[];
  records: NodeRecord[];
  indexes: Map<Node, NodeIndex>;
}

/** Their content is code, or never shows. */
const EMPTIED = /^(script|style|noscript|template)$/;
const FRAME = /^(iframe|frame|object)$/;

function holdsSecret(element: Element, layout: Layout): boolean {
  if (tagOf(element) !== "input") return false;
  return (
    /^(password|hidden)$/i.test(element.getAttribute("type") ?? "") || /^•+$/.test(layout.control(element).value ?? "")
  );
}

function attributesOf(element: Element, layout: Layout): [string, string][] {
  if (tagOf(element) === "script") return [];
  // Frameworks copy what is typed into the field's `value` attribute, and into attributes of their own.
  const isSecret = holdsSecret(element, layout);
  const typed = isSecret && (element as HTMLInputElement).value;
  const attributes: [string, string][] = [];
  for (const { name, value } of get(element, "attributes")) {
    const isCopy = typed && value.includes(typed) && /^(data-|ng-|.*value)/.test(name);
    if (name === "srcdoc" || (isSecret && (name === "value" || isCopy))) continue;
    // That there is a handler marks a control; its code is left out.
    attributes.push([name, /^on[a-z]{3}/.test(name) ? "" : value]);
  }
  return attributes;
}

function elementRecord(element: Element, parent: NodeIndex, layout: Layout): ElementRecord {
  const record: ElementRecord = { kind: "element", parent, tag: tagOf(element) };
  const attributes = attributesOf(element, layout);
  if (get(element, "namespaceURI") === "http://www.w3.org/2000/svg") record.svg = true;
  if (attributes.length > 0) record.attributes = attributes;
  return record;
}

function recordOf(node: Node, parent: NodeIndex | undefined, layout: Layout): NodeRecord | undefined {
  if (isDocument(node)) return { kind: "document", parent, page: layout.page(node) };
  if (parent === undefined) return undefined;
  if (isText(node)) return { kind: "text", parent, text: node.data };
  if (isElement(node)) return elementRecord(node, parent, layout);
  return node.nodeType === 11 ? { kind: "shadow", parent } : undefined;
}

function nodesInside(node: Node, record: NodeRecord, layout: Layout): Node[] {
  if (record.kind !== "element") return [...get(node, "childNodes")];
  if (EMPTIED.test(record.tag)) return [];
  const inner = FRAME.test(record.tag) ? layout.frameDocument(node as Element) : get(node as Element, "shadowRoot");
  return [...(inner ? [inner] : []), ...get(node, "childNodes")];
}

function noteManualSlots({ nodes, records, indexes }: Capture): void {
  records.forEach((record, index) => {
    const root = nodes[index] as ShadowRoot;
    if (record.kind !== "shadow" || root.slotAssignment !== "manual") return;
    record.assigned = [...root.host.childNodes].flatMap((node): [NodeIndex, NodeIndex][] => {
      const [child, slot] = [indexes.get(node), indexes.get(get(node as Element, "assignedSlot") as Node)];
      return child === undefined || slot === undefined ? [] : [[child, slot]];
    });
  });
}

export function capture(document: Document, layout: Layout): Capture {
  const captured: Capture = { nodes: [], records: [], indexes: new Map() };
  const pending: [Node, NodeIndex | undefined][] = [[document, undefined]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent] = next;
    const record = recordOf(node, parent, layout);
    if (!record) continue;
    const index = captured.nodes.push(node) - 1;
    captured.records.push(record);
    captured.indexes.set(node, index);
    for (const inner of nodesInside(node, record, layout).reverse()) pending.push([inner, index]);
  }
  noteManualSlots(captured);
  return captured;
}
