import type { Attributes, Snapshot, SnapshotNode } from "@itb/transform";

/** A page that scrolls by less has nothing more to show. */
const LINE_PX = 16;

/** Whether an attribute tells the reader of brief text nothing new. */
function isIdle({ tag, attributes }: SnapshotNode, name: string, title: string): boolean {
  if (tag === "viewport" && name === "content_height")
    return Number(attributes.content_height) - Number(attributes.height) < LINE_PX;
  if (tag === "viewport") return name === "shape_count" || name === "moved_count";
  if (name === "required") return attributes.role === "radio";
  // A closed list is a combobox's usual state, and the main landmark is often named as its page is.
  if (name === "expanded") return attributes.role === "combobox" && String(attributes.expanded) === "false";
  return name === "label" && tag === "group" && attributes.role === "main" && title.includes(String(attributes.label));
}

/** A picture without a word, outside any control. */
function isOrnament(child: SnapshotNode | string, parent: SnapshotNode): boolean {
  if (typeof child === "string" || child.tag !== "img" || parent.tag === "interactive") return false;
  return child.children.length === 0 && Object.keys(child.attributes).length === 0;
}

function leanNode(node: SnapshotNode, title: string): SnapshotNode {
  const attributes: Attributes = Object.fromEntries(
    Object.entries(node.attributes).filter(([name]) => !isIdle(node, name, title)),
  );
  const children = node.children
    .filter((child) => !isOrnament(child, node))
    .map((child) => (typeof child === "string" ? child : leanNode(child, title)));
  return { ...node, attributes, children };
}

/** The snapshot as brief text prints it. */
export function lean(tree: Snapshot): Snapshot {
  return leanNode(tree, String(tree.attributes.title)) as Snapshot;
}
