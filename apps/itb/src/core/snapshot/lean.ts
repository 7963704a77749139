import type { Attributes, Snapshot, SnapshotNode } from "@itb/transform";

/** Whether an attribute tells the reader of brief text nothing new. */
function isIdle({ tag, attributes }: SnapshotNode, name: string, title: string): boolean {
  if (tag === "viewport") return name === "shape_count" || name === "moved_count";
  // A closed list is a combobox's usual state, and the main landmark is often named as its page is.
  if (name === "expanded") return attributes.role === "combobox" && String(attributes.expanded) === "false";
  return name === "label" && tag === "group" && attributes.role === "main" && title.includes(String(attributes.label));
}

function leanNode(node: SnapshotNode, title: string): SnapshotNode {
  const attributes: Attributes = Object.fromEntries(
    Object.entries(node.attributes).filter(([name]) => !isIdle(node, name, title)),
  );
  const children = node.children.map((child) => (typeof child === "string" ? child : leanNode(child, title)));
  return { ...node, attributes, children };
}

/** The snapshot as brief text prints it. */
export function lean(tree: Snapshot): Snapshot {
  return leanNode(tree, String(tree.attributes.title)) as Snapshot;
}
