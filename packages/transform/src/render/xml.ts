import { indent, legal } from "../characters.ts";
import type { SnapshotNode } from "../tree.ts";
import { isContainer, walk } from "../walk.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const entity = (character: string): string => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

// A parser would turn a raw carriage return into a line feed, and any of these in an attribute into a space.
const escapeText = (text: string): string => legal(text).replace(/[&<>\r]/g, entity);
const escapeAttribute = (text: string): string => legal(text).replace(/[&<>"\t\n\r]/g, entity);

/** Of all structure, only a grid that holds some of its rows has something to say. */
const nameOf = ({ tag, attributes }: SnapshotNode): string | undefined =>
  tag === "group" && attributes.rows ? "grid" : tag === "block" || tag === "group" ? undefined : tag;

function startOfTag(node: SnapshotNode): string {
  const { attributes, box } = node;
  let xml = `<${nameOf(node)}`;
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined) xml += ` ${name}="${typeof value === "string" ? escapeAttribute(value) : value}"`;
  }
  return box ? `${xml} x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}"` : xml;
}

/** An element whose end tag is still to come. Structure shares the state of the element around it. */
interface Open {
  depth: number;
  /** Its children get a line each. Never so in mixed content, where white space would be text. */
  lines: boolean;
  empty: boolean;
  /** A block has just begun or ended, so more text needs a separator. */
  atBlockEdge: boolean;
}

export function renderXml(root: SnapshotNode): string {
  let xml = "";
  const beginChild = (parent: Open): void => {
    if (parent.empty) xml += ">";
    if (parent.lines) xml += `\n${indent("  ", parent.depth)}`;
    else if (parent.atBlockEdge && !parent.empty) xml += " - ";
    parent.empty = false;
    parent.atBlockEdge = false;
  };
  const outside: Open = { depth: 0, lines: true, empty: false, atBlockEdge: false };
  walk(root, outside, {
    enter(node, parent) {
      if (node.tag === "block") parent.atBlockEdge = true;
      if (!nameOf(node)) return parent;
      if (parent !== outside) beginChild(parent);
      xml += startOfTag(node);
      return { depth: parent.depth + 1, lines: parent.lines && isContainer(node), empty: true, atBlockEdge: false };
    },
    text(text, parent) {
      if (!text) return;
      beginChild(parent);
      xml += escapeText(text);
    },
    leave(node, open, parent) {
      if (node.tag === "block") parent.atBlockEdge = true;
      if (open === parent) return;
      if (open.empty) xml += "/>";
      else xml += `${open.lines ? `\n${indent("  ", parent.depth)}` : ""}</${nameOf(node)}>`;
    },
  });
  return xml;
}
