import type { SnapshotNode } from "@itb/transform";

export function* nodesOf(root: SnapshotNode): Generator<SnapshotNode> {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    for (const child of node.children.toReversed()) if (typeof child !== "string") pending.push(child);
  }
}

/** The controls alone, in the dialogs, frames and landmarks that hold them. */
export function controlsIn(node: SnapshotNode): SnapshotNode[] {
  return node.children.flatMap((child) => {
    if (typeof child === "string") return [];
    if (child.tag === "interactive" || child.tag === "said" || child.attributes.type) return child;
    const children = controlsIn(child);
    if (child.tag === "text" || child.tag === "block") return children;
    return children.length > 0 || child.tag === "scrollable" ? { ...child, children } : [];
  });
}
