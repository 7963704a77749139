import { indent } from "../../characters.ts";
import { type Attributes, isEdit, type SnapshotNode } from "../../tree.ts";
import { isContainer, walk } from "../../walk.ts";
import { describe, holdsValue } from "./element.ts";
import { escapeText, flag, linesOf, quoteEscaped } from "./escape.ts";
import { focusFlags, headLine } from "./head.ts";
import { EDIT_MARKS, isBorder, isJoiner, isRow, OUTLINE_JOINER, ownText } from "./text.ts";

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
  /** In a table's row, where a bar is a border. */
  row?: boolean;
}

/** A picture in a control that has a name already, and adds no word to it. */
function addsNothing({ tag, attributes }: SnapshotNode, control: SnapshotNode): boolean {
  if (tag !== "img" || attributes.id) return false;
  const { label, guessed_label } = control.attributes;
  const names = [ownText(control).trim(), label, control.attributes["aria-label"], guessed_label].filter(Boolean);
  return attributes.alt ? names.includes(attributes.alt) : names.length > 0 && !holdsValue(control);
}

function isSilent({ tag, attributes, children }: SnapshotNode): boolean {
  return (
    tag === "group" &&
    (!children.length || (SILENT_GROUPS.has(String(attributes.role)) && !attributes.label && !attributes.rows))
  );
}

/** Plain links and buttons that stand side by side, as in a bar. */
function shareARow(left: SnapshotNode | undefined, right: SnapshotNode): boolean {
  const isPlain = ({ attributes }: SnapshotNode): boolean => attributes.clickable === true && !attributes.role;
  if (!left?.box || !right.box || !isPlain(left) || !isPlain(right)) return false;
  return left.box.y === right.box.y && left.box.x + left.box.width <= right.box.x + 1;
}

/** Short labels side by side, as along an axis. */
function continuesRow(left: SnapshotNode | undefined, right: SnapshotNode): boolean {
  const isLabel = ({ attributes, children: [block, second] }: SnapshotNode): boolean =>
    typeof block === "object" &&
    !second &&
    Object.keys({ ...attributes, ...block.attributes }).length === 0 &&
    block.children.length === 1 &&
    /^[\p{L}\p{N}][^\n]{0,7}$/u.test(ownText(block));
  if (!left?.box || !right.box || left.box.y !== right.box.y || left.box.x + left.box.width > right.box.x) return false;
  return isLabel(left) && isLabel(right);
}

export function renderOutline(root: SnapshotNode): string {
  const lines: string[] = [];
  let line = "";
  let quoted = "";
  let focusShown = false;
  /** What a text's attributes say, until its first line begins. */
  let notes = "";
  /** The labels before this one in its row, and the last text with the number of lines up to its end. */
  let lead = "";
  let lastText: { node: SnapshotNode; lines: number } | undefined;
  /** The name of the field just written, which the page may show after it. */
  let named = "";
  /** The element that the open line ends in, outside running text. */
  let last: SnapshotNode | undefined;

  const endLine = ({ depth, block }: Place): void => {
    if (line && (lead || line.trim() !== named)) {
      for (const each of linesOf(notes + line, block)) if (each) lines.push(indent(" ", depth) + lead + each);
      if (last === undefined) named = "";
      notes = lead = "";
    }
    line = "";
    last = undefined;
  };
  const endQuote = (whole: boolean): void => {
    const text = whole ? quoted : quoted.trim().replace(/^·(?: |$)| ·$/g, "");
    if (text) line += ` ${quoteEscaped(text)}`;
    quoted = "";
  };
  const write = (escaped: string, place: Place): void => {
    if (place.inside) quoted += escaped;
    else line += escaped;
  };
  /** A field's label is printed in its brackets, and so not as the text before them too. */
  const dropLabel = (node: SnapshotNode): void => {
    const { role, label: name = node.attributes["aria-label"] } = node.attributes;
    const label = holdsValue(node) || (role && !ownText(node)) ? escapeText(String(name ?? "")) : "";
    const lead = line.trimEnd();
    named = "";
    if (!label) return;
    const rest = lead.slice(0, -label.length);
    if (lead.endsWith(label) && /(^|\] |\| )$/.test(rest)) line = rest;
    else if (!lead && lines.at(-1)?.trimStart() === label) lines.pop();
    else named = label;
  };
  /** Nor is a guess that only repeats that text. */
  const repeatsText = ({ attributes: { guessed_label: guess } }: SnapshotNode): boolean =>
    !!guess && (line.trimEnd() || (lines.at(-1) ?? "")).replace(/ \|$/, "").endsWith(escapeText(String(guess)));
  const openBracket = (node: SnapshotNode, { row }: Place): void => {
    const text = ownText(node);
    const focused = node.tag !== "said" && "id" in node.attributes && node.attributes.id === root.attributes.focus_id;
    focusShown ||= focused;
    const shown = { ...node, attributes: { ...node.attributes } };
    if (repeatsText(node)) delete shown.attributes.guessed_label;
    if (row && node.attributes.role === "gridcell") delete shown.attributes.role;
    line += `[${describe(shown, text.trim(), focused ? focusFlags(root.attributes, text.length) : [])}`;
  };
  const isBare = (node: SnapshotNode): boolean => node.tag === "text" || node.tag === "block" || isSilent(node);

  walk<Place>(
    root,
    { depth: 0, block: {}, running: false },
    {
      enter(node, place) {
        if (node === root) return place;
        if (isEdit(node)) {
          write(EDIT_MARKS[node.tag as "del" | "ins"][0], place);
          return place;
        }
        if (place.inside) {
          if (addsNothing(node, place.inside)) return undefined;
          if (isBare(node)) {
            if (quoted && node.tag === "block") quoted += OUTLINE_JOINER;
            return place;
          }
          endQuote(false);
          line += " ";
        } else if (isBare(node)) {
          endLine(place);
          if (node.tag === "text") {
            if (continuesRow(lastText?.node, node) && lastText?.lines === lines.length)
              lead = (lines.pop() ?? "").trimStart() + OUTLINE_JOINER;
            lastText = { node, lines: lines.length + 1 };
          }
          const flags = node.tag === "text" ? Object.entries(node.attributes) : [];
          if (flags.length > 0) notes = `[${flags.map(([name, value]) => flag(name, value)).join(" ")}] `;
          return { depth: place.depth, block: node.attributes, running: node.tag !== "group", row: isRow(node) };
        } else if (isContainer(node) && node.children.length) {
          endLine(place);
          // Each level of indent costs a token a line, so a group that ends a landmark stands beside it.
          const depth = place.depth - Number(node === place.closer && node.tag === "group");
          openBracket(node, place);
          line += "]";
          endLine({ ...place, depth, block: {} });
          const closer =
            node.tag === "group" && LANDMARKS.has(String(node.attributes.role)) ? node.children.at(-1) : undefined;
          return { depth: depth + 1, block: {}, running: false, closer };
        } else if (!place.running && !(place.depth > 0 && shareARow(last, node))) endLine(place);
        if (!place.inside) dropLabel(node);
        openBracket(node, place);
        if (holdsValue(node) && node.children.length) line += " =";
        return { ...place, inside: node, row: place.row || isRow(node) };
      },
      text(text, place, node, index) {
        if (isJoiner(node, index)) write(OUTLINE_JOINER, place);
        else if (!place.row || isBorder(node, index)) write(escapeText(text), place);
        else write(escapeText(text).replaceAll("|", "\\|"), place);
      },
      leave(node, own, place) {
        if (isEdit(node)) write(EDIT_MARKS[node.tag as "del" | "ins"][1], place);
        else if (own.inside === node) {
          endQuote(node.children.length === 1);
          line += "]";
          if (!place.inside && !place.running) last = node;
        } else if (!own.inside) endLine(own);
      },
    },
  );
  return [headLine(root.attributes, focusShown), ...lines].join("\n");
}
