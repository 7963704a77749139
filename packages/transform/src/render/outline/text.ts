// The strings of a node as an outline has them.
import { isBorderText, isEdit, JOINER, type SnapshotNode } from "../../tree.ts";

/** A dash between two numbers would be read as a minus. */
export const OUTLINE_JOINER = " · ";

export const EDIT_MARKS = { del: ["~~", "~~"], ins: ["{+", "+}"] } as const;

const besideText = ({ children }: SnapshotNode, index: number): boolean =>
  typeof children[index - 1] === "string" || typeof children[index + 1] === "string";

export const isJoiner = (node: SnapshotNode, index: number): boolean =>
  node.children[index] === JOINER && besideText(node, index);

export function isBorder(node: SnapshotNode, index: number): boolean {
  const child = node.children[index];
  return typeof child === "string" && isBorderText(child) && (!!node.attributes.row || besideText(node, index));
}

export const isRow = (node: SnapshotNode): boolean =>
  !!node.attributes.row || (node.tag === "interactive" && node.children.some((_, index) => isBorder(node, index)));

export function ownText(node: SnapshotNode): string {
  return node.children
    .map((child) => (typeof child === "string" ? child : isEdit(child) ? ownText(child) : ""))
    .join("");
}
