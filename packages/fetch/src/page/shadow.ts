import type { AnyNode, ChildNode, Element, ParentNode } from "domhandler";
import { childElements, descendants, isElement } from "../markdown/dom.ts";

export function setChildren(parent: ParentNode, children: ChildNode[]): void {
  parent.children = children;
  for (const [index, child] of children.entries()) {
    Object.assign(child, { parent, prev: children[index - 1] ?? null, next: children[index + 1] ?? null });
  }
}

/**
 * Puts each declared shadow root in its host's place, and the host's children in their slots.
 * Gives the host of each element that came from one, since its styles hold only there.
 */
export function flattenShadowRoots(root: ParentNode, hosts = new Map<AnyNode, Element>()): Map<AnyNode, Element> {
  for (const host of childElements(root)) {
    const template = childElements(host).find(({ name, attribs }) => name === "template" && attribs.shadowrootmode);
    const shadow = template?.children[0];
    if (shadow?.type === "root") {
      const slotted = new Map<string, ChildNode[]>();
      for (const child of host.children.filter((each) => each !== template)) {
        const name = (isElement(child) && child.attribs.slot) || "";
        if (!slotted.get(name)?.push(child)) slotted.set(name, [child]);
      }
      for (const element of descendants(shadow)) {
        hosts.set(element, host);
        const name = element.attribs.name ?? "";
        const assigned = element.name === "slot" && slotted.get(name);
        if (assigned && slotted.delete(name)) setChildren(element, assigned);
      }
      setChildren(host, shadow.children);
    }
    flattenShadowRoots(host, hosts);
  }
  return hosts;
}
