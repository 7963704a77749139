import type { SnapshotNode } from "./tree.ts";

/** `enter` gives each node a state, which its children and `leave` get back. Undefined skips the node. */
export interface Visitor<State> {
  enter(node: SnapshotNode, parent: State): State | undefined;
  text?(text: string, parent: State, node: SnapshotNode, index: number): void;
  leave?(node: SnapshotNode, state: State, parent: State): void;
}

/** Visits a tree in document order without recursion, so that no depth overflows the stack. */
export function walk<State>(root: SnapshotNode, outside: State, visitor: Visitor<State>): void {
  const open: { node: SnapshotNode; state: State; parent: State; next: number }[] = [];
  const enter = (node: SnapshotNode, parent: State): void => {
    const state = visitor.enter(node, parent);
    if (state !== undefined) open.push({ node, state, parent, next: 0 });
  };
  enter(root, outside);
  for (let top = open.at(-1); top; top = open.at(-1)) {
    const child = top.node.children[top.next++];
    if (typeof child === "string") visitor.text?.(child, top.state, top.node, top.next - 1);
    else if (child) enter(child, top.state);
    else {
      open.pop();
      visitor.leave?.(top.node, top.state, top.parent);
    }
  }
}

const CONTAINERS = new Set([
  "viewport",
  "iframe",
  "scrollable",
  "dialog",
  "canvas",
  "img",
  "group",
  "added",
  "changed",
  "removed",
]);

/** Whether it holds a list of elements, and not running text. */
export function isContainer(node: SnapshotNode): boolean {
  return CONTAINERS.has(node.tag) && node.children.every((child) => typeof child !== "string");
}
