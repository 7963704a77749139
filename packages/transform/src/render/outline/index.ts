import type { Attributes, SnapshotNode } from "../../tree.ts";
import { indent } from "../characters.ts";
import { isContainer, walk } from "../walk.ts";
import { describe, holdsValue } from "./element.ts";
import { escapeText, linesOf, quote } from "./escape.ts";
import { focusFlags, headLine } from "./head.ts";

/** Their rows say all that there is to say, unless they have a name. */
const SILENT_GROUPS = new Set(["table", "list", "grid", "treegrid", "rowgroup", "undefined"]);

const LANDMARKS = new Set(["banner", "navigation", "main", "complementary", "contentinfo", "search"]);

interface Place {
  depth: number;
  /** The attributes of the block that the line belongs to. */
  block: Attributes;
  /** Inside running text, where an element does not end the line. */
  running: boolean;
  /** The element whose brackets are open. */
  inside?: SnapshotNode;
  /** The last thing in the landmark around it. */
  closer?: SnapshotNode | string;
}

const ownText = (node: SnapshotNode): string => node.children.filter((child) => typeof child === "string").join("");

/** A picture in a control that has a name already, and adds no word to it. */
function addsNothing({ tag, attributes }: SnapshotNode, control: SnapshotNode): boolean {
  if (tag !== "img" || attributes.id) return false;
  const { label, guessed_label } = control.attributes;
  const names = [ownText(control).trim(), label, control.attributes["aria-label"], guessed_label].filter(Boolean);
  return attributes.alt ? names.includes(attributes.alt) : names.length > 0 && !holdsValue(control);
}

function isSilent({ tag, attributes, children }: SnapshotNode): boolean {
  return tag === "group" && (!children.length || (SILENT_GROUPS.has(String(attributes.role)) && !attributes.label));
}

/** Plain links and buttons that stand side by side, as in a bar. */
function shareARow(left: SnapshotNode | undefined, right: SnapshotNode): boolean {
  const isPlain = ({ attributes }: SnapshotNode): boolean => attributes.clickable === true && !attributes.role;
  if (!left?.box || !right.box || !isPlain(left) || !isPlain(right)) return false;
  return left.box.y === right.box.y && left.box.x + left.box.width <= right.box.x + 1;
}

export function renderOutline(root: SnapshotNode): string {
  let body = "";
  let line = "";
  let quoted = "";
  let focusShown = false;
  /** The element that the open line ends in, outside running text. */
  let last: SnapshotNode | undefined;

  const endLine = ({ depth, block }: Place): void => {
    if (line) for (const each of linesOf(line, block)) if (each) body += `\n${indent(" ", depth)}${each}`;
    line = "";
    last = undefined;
  };
  const endQuote = (whole: boolean): void => {
    const text = whole ? quoted : quoted.trim().replace(/^-(?: |$)| -$/g, "");
    if (text) line += ` ${quote(text)}`;
    quoted = "";
  };
  const openBracket = (node: SnapshotNode): void => {
    const text = ownText(node);
    const focused = node.tag !== "said" && "id" in node.attributes && node.attributes.id === root.attributes.focus_id;
    focusShown ||= focused;
    line += `[${describe(node, text.trim(), focused ? focusFlags(root.attributes, text.length) : [])}`;
  };
  const isBare = (node: SnapshotNode): boolean => node.tag === "text" || node.tag === "block" || isSilent(node);

  walk<Place>(
    root,
    { depth: 0, block: {}, running: false },
    {
      enter(node, place) {
        if (node === root) return place;
        if (place.inside) {
          if (addsNothing(node, place.inside)) return undefined;
          if (isBare(node)) {
            if (quoted && node.tag === "block") quoted += " - ";
            return place;
          }
          endQuote(false);
          line += " ";
        } else if (isBare(node)) {
          endLine(place);
          return { depth: place.depth, block: node.attributes, running: node.tag !== "group" };
        } else if (isContainer(node) && node.children.length) {
          endLine(place);
          // Each level of indent costs a token a line, so a group that ends a landmark stands beside it.
          const depth = place.depth - Number(node === place.closer && node.tag === "group");
          openBracket(node);
          line += "]";
          endLine({ ...place, depth, block: {} });
          const closer =
            node.tag === "group" && LANDMARKS.has(String(node.attributes.role)) ? node.children.at(-1) : undefined;
          return { depth: depth + 1, block: {}, running: false, closer };
        } else if (!place.running && !(place.depth > 0 && shareARow(last, node))) endLine(place);
        openBracket(node);
        if (holdsValue(node) && node.children.length) line += " =";
        return { ...place, inside: node };
      },
      text(text, place) {
        if (place.inside) quoted += text;
        else line += escapeText(text);
      },
      leave(node, own, place) {
        if (own.inside === node) {
          endQuote(node.children.length === 1);
          line += "]";
          if (!place.inside && !place.running) last = node;
        } else if (!own.inside) endLine(own);
      },
    },
  );
  return headLine(root.attributes, focusShown) + body;
}
