import { type Budget, checkDepth, createDocument, createElement } from "@itb/markup";
import { damaged } from "../../saved/envelope.ts";
import type {
  DocumentRecord,
  ElementRecord,
  NodeIndex,
  NodeRecord,
  Recording,
  TextRecord,
} from "../../saved/format.ts";

/** `html` and `body` are not counted as the page's levels, nor is the document. */
const TOP_LEVEL = -3;

/** A recording's nodes as a DOM. It is built node by node, since no parser would give back what scripts can build. */
export class Replay {
  readonly recording: Recording;
  readonly document: Document;
  readonly documents = new Map<Document, DocumentRecord>();
  readonly elements = new Map<Element, ElementRecord>();
  readonly texts = new Map<Text, TextRecord>();
  readonly frames = new Map<Element, Document>();
  readonly #nodes: (Node | undefined)[] = [];

  constructor(recording: Recording, budget: Budget) {
    if (!Array.isArray(recording?.nodes) || recording.nodes[0]?.kind !== "document")
      throw damaged("it has no document");
    this.recording = recording;
    const depths: number[] = [];
    for (const record of recording.nodes) {
      const depth = (depths[record.parent ?? -1] ?? TOP_LEVEL) + 1;
      if (record.kind === "element") {
        budget.spendNodes(1, record.attributes?.length ?? 0);
        checkDepth(depth);
      } else budget.spendNodes(0, 1);
      depths.push(depth);
      this.#nodes.push(this.#build(record, this.#nodes[record.parent ?? -1]));
    }
    this.document = this.#nodes[0] as Document;
    for (const [index, record] of recording.nodes.entries()) {
      if (record.kind === "shadow" && record.assigned) this.#assignSlots(index, record.assigned);
    }
  }

  #assignSlots(root: NodeIndex, assigned: [node: NodeIndex, slot: NodeIndex][]): void {
    Object.defineProperty(this.#nodes[root], "slotAssignment", { value: "manual" });
    for (const [node, slot] of assigned)
      Object.defineProperty(this.#nodes[node], "assignedSlot", { value: this.#nodes[slot] });
  }

  elementAt(index: NodeIndex | undefined): Element | undefined {
    const node = this.#nodes[index ?? -1];
    return node?.nodeType === 1 ? (node as Element) : undefined;
  }

  /** A kind of node that a later release added is left out, with what is inside it. */
  #build(record: NodeRecord, parent: Node | undefined): Node | undefined {
    if (record.kind === "document") {
      const document = createDocument();
      this.documents.set(document, record);
      if (parent) this.frames.set(parent as Element, document);
      return document;
    }
    if (!parent) return undefined;
    const document = parent.ownerDocument ?? (parent as Document);
    if (record.kind === "shadow") return (parent as Element).attachShadow({ mode: "open" });
    if (record.kind === "text") {
      const text = parent.appendChild(document.createTextNode(record.text));
      this.texts.set(text, record);
      return text;
    }
    if (record.kind !== "element") return undefined;
    const attributes = (record.attributes ?? []).map(([name, value]) => ({ name, value }));
    const element = createElement(document, record.tag, record.svg === true, attributes);
    this.elements.set(element, record);
    return parent.appendChild(element);
  }
}
