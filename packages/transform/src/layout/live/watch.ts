// The few elements of a document that a snapshot must look at wherever they are. The lists follow the DOM's changes, so
// that the page is searched once and not for every snapshot. They only say where to look: every answer is measured anew.
import { attribute, get, hasAttribute, isElement, tagOf } from "../../dom/nodes.ts";
import { moves } from "./movers.ts";
import type { SelectorSet } from "./selectors.ts";

/** With more changes than this, searching the document again is as cheap as following them. */
const MOST_CHANGES = 2000;

const BOXES = /^(div|section|aside|article|header|footer|nav|main)$/;

export class Watch {
  /** May be out of the flow. */
  readonly movers = new Set<Element>();
  /** Have a shadow root, or may get one without a trace: custom elements, and empty boxes. */
  readonly hosts = new Set<Element>();
  readonly frames = new Set<Element>();
  /** May be in the top layer. */
  readonly poppers = new Set<Element>();
  private readonly document: Document;
  private readonly observer: MutationObserver;
  private changes: MutationRecord[] | undefined;
  private selectors: SelectorSet | undefined;

  constructor(document: Document) {
    this.document = document;
    this.observer = new MutationObserver((records) => this.note(records));
  }

  update(selectors: SelectorSet): void {
    this.note(this.observer.takeRecords());
    const changes = selectors === this.selectors ? this.changes : undefined;
    this.selectors = selectors;
    this.changes = [];
    const lists = [this.movers, this.hosts, this.frames, this.poppers];
    if (!changes) {
      for (const list of lists) list.clear();
      this.observer.observe(this.document, {
        subtree: true,
        childList: true,
        attributes: true,
        attributeOldValue: true,
      });
      this.classifyBelow(this.document);
      return;
    }
    const subtrees = new Set<Element>();
    for (const change of changes) {
      for (const node of change.addedNodes) if (isElement(node)) subtrees.add(node);
      if (change.type !== "attributes" || !isElement(change.target)) continue;
      if (this.affectsDescendants(change, change.target)) subtrees.add(change.target);
      else this.classify(change.target);
    }
    for (const root of subtrees) {
      if (get(root, "isConnected") && !subtrees.has(get(root, "parentElement") as Element)) {
        this.classify(root);
        this.classifyBelow(root);
      }
    }
    if (changes.some((change) => change.removedNodes.length > 0))
      for (const list of lists) for (const element of list) if (!get(element, "isConnected")) list.delete(element);
  }

  private note(records: MutationRecord[]): void {
    if (this.changes && this.changes.length + records.length <= MOST_CHANGES) this.changes.push(...records);
    else {
      this.changes = undefined;
      this.observer.disconnect();
    }
  }

  private affectsDescendants({ attributeName: name, oldValue }: MutationRecord, element: Element): boolean {
    const context = this.selectors?.context;
    if (!name || context?.has(`[${name.toLowerCase()}`)) return true;
    if (name !== "class" && name !== "id") return false;
    const before = oldValue?.split(/\s+/) ?? [];
    const added = (attribute(element, name) ?? "").split(/\s+/).filter((word) => !before.includes(word));
    return added.some((word) => context?.has((name === "id" ? "#" : ".") + word.toLowerCase()));
  }

  private classifyBelow(root: Node): void {
    const walker = Document.prototype.createTreeWalker.call(this.document, root, NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) this.classify(node as Element);
  }

  private classify(element: Element): void {
    const tag = tagOf(element);
    const pops = tag === "dialog" || hasAttribute(element, "popover");
    const inline = hasAttribute(element, "style") ? get(element as HTMLElement, "style") : undefined;
    const floats = (tag === "img" || tag === "table") && hasAttribute(element, "align");
    if (pops) this.poppers.add(element);
    if (pops || floats || (inline && moves(inline.cssText)) || this.selectors?.matches(element))
      this.movers.add(element);
    if (tag === "iframe" || tag === "frame") this.frames.add(element);
    else if (
      tag.includes("-") ||
      get(element, "shadowRoot") ||
      (BOXES.test(tag) && !element.firstElementChild && !element.textContent?.trim()) ||
      tag === "body"
    )
      this.hosts.add(element);
  }
}
