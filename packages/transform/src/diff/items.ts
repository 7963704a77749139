import type { SnapshotNode } from "../tree.ts";
import { isContainer, walk } from "../walk.ts";

/** What a diff compares and reports as one: a text with its controls, a lone control or picture, or a container. */
export interface Item {
  node: SnapshotNode;
  /** Its place in reading order. */
  index: number;
  /** All that it says, without its box. A container's content is not part of it. */
  content: string;
  /** The same without refs, which are new when a page renders an element again. */
  look: string;
  /** Its text without that of its fields. */
  words: string;
  /** The controls inside a text or another control. */
  controls: SnapshotNode[];
  /** The frame, dialog or scrolling box that it lies in. */
  container?: Item;
  /** The innermost table or list that it lies in. */
  collection?: SnapshotNode;
  /** The same item in the other snapshot. */
  twin?: Item;
}

const COLLECTIONS = new Set(["table", "grid", "treegrid", "list", "listbox", "menu", "tree", "feed"]);
const GEOMETRY = new Set(["suggested_click", "scroll_x", "scroll_y", "content_width", "content_height", "rows"]);
const REF = /^e\d+$/;

function summarize(root: SnapshotNode): Pick<Item, "content" | "look" | "words" | "controls"> {
  let look = "";
  let refs = "";
  let words = "";
  const controls: SnapshotNode[] = [];
  walk(root, false, {
    enter(node, inField) {
      if (node !== root && isContainer(root)) return undefined;
      if (node !== root && node.tag === "interactive") controls.push(node);
      look += `\0<${node.tag}`;
      for (const [name, value] of Object.entries(node.attributes)) {
        if (name === "id" && REF.test(String(value))) refs += value;
        else if (!GEOMETRY.has(name)) look += `\0${name}=${value}`;
      }
      look += "\0>";
      return inField || Boolean(node.attributes.accepts_text || node.attributes.options);
    },
    text(text, inField) {
      look += text;
      if (!inField) words += text;
    },
    leave() {
      look += "\0/";
    },
  });
  return { content: `${look}\0${refs}`, look, words, controls };
}

/** A text that only strings controls together has no meaning of its own, so each control is an item. */
function onlyJoinsControls({ tag, children }: SnapshotNode): boolean {
  if (tag !== "text") return false;
  const isJoint = (part: SnapshotNode | string): boolean => typeof part !== "string" || /^\s*$|^ - $/.test(part);
  return children.every(
    (block) => typeof block !== "string" && !block.attributes.heading && block.children.every(isJoint),
  );
}

export function itemsOf(root: SnapshotNode): Item[] {
  const items: Item[] = [];
  walk<Pick<Item, "container" | "collection">>(
    root,
    {},
    {
      enter(node, around) {
        if (node.tag === "said") return undefined;
        if (node.tag === "group" && COLLECTIONS.has(String(node.attributes.role)))
          return { ...around, collection: node };
        if (node === root || node.tag === "group" || node.tag === "block" || onlyJoinsControls(node)) return around;
        const item = { node, index: items.length, ...summarize(node), ...around };
        items.push(item);
        return isContainer(node) ? { ...around, container: item } : undefined;
      },
    },
  );
  return items;
}
