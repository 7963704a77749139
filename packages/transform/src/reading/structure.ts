// How parts read together: which share a line, which merge into one text, and which stay apart.

import { makeOf } from "../controls/pointer-areas.ts";
import type { Rect } from "../layout/index.ts";
import type { Part } from "../scene/part.ts";
import { tagSet } from "../scene/tags.ts";
import { isInlineLevel } from "../scene/text.ts";
import { isContainer } from "./figures.ts";
import { isCell } from "./grids.ts";

const PHRASING = /* @__PURE__ */ tagSet(
  "a span b i em strong small time code kbd label abbr cite mark sub sup u s q var samp button input select img svg slot ::before ::after",
);
const PROSE = /* @__PURE__ */ tagSet(
  "p h1 h2 h3 h4 h5 h6 pre code blockquote dt caption figcaption legend b i em strong q cite label text math",
);
const LANDMARKS: Record<string, string> = {
  nav: "navigation",
  main: "main",
  aside: "complementary",
  search: "search",
  menu: "list",
  ul: "list",
  ol: "list",
  table: "table",
};
const GROUP_ROLES = /* @__PURE__ */ tagSet(
  "navigation main complementary search banner contentinfo menu menubar tablist toolbar tree listbox list table grid treegrid",
);

/** Sets `flow`, `lines` and `mixed`, inner parts first. */
export function measure(parts: Part[]): void {
  for (let index = parts.length - 1; index >= 0; index--) {
    const part = parts[index] as Part;
    if (!part.parent) part.flow = "block";
    const filled = filledChildren(part);
    for (const child of filled) child.flow = flowOf(child);
    if (filled.length > 1) setApart(part, putInReadingOrder(part) ? filledChildren(part) : filled);
    let inLine = false;
    for (const child of part.children) {
      if (child.part ? child.lines === 0 : !child.inked) continue;
      const inline = !child.part || child.flow === "inline";
      const added = child.part ? child.lines : 1;
      part.lines += inline && inLine ? added - 1 : added;
      part.mixed ||= child.part && (child.mixed || child.flow === "apart");
      inLine = inline;
    }
    if (part.control || part.figure || isRow(part)) {
      const empty = part.lines === 0 && !part.control && (!part.figure || part.figure === "dialog");
      part.lines = empty ? 0 : isContainer(part.figure) ? 2 : 1;
      part.mixed = !empty;
    }
  }
}

const filledChildren = (part: Part): Part[] =>
  part.children.filter((child): child is Part => child.part && child.lines > 0);

function flowOf(part: Part): Part["flow"] {
  if (part.pseudo) return part.display === "block" && !part.outOfFlow ? "block" : "inline";
  if (isContainer(part.figure) || part.outOfFlow) return "apart";
  if (part.svg)
    return part.tag === "text" || part.tag === "foreignObject"
      ? "apart"
      : part.worded && part.tag === "svg"
        ? "block"
        : "inline";
  if (isInlineLevel(part)) return part.lines > 1 && part.display.startsWith("inline-") ? "apart" : "inline";
  if (part.lines === 1 && isRowOfItems(part.boxParent) && isPhrasing(part)) return "inline";
  return part.position === "sticky" || part.sets("float") ? "apart" : "block";
}

/** Whether an item of a flex row is part of a line of words. */
function isPhrasing(item: Part): boolean {
  if (PHRASING.has(item.tag)) return true;
  const [only] = item.children;
  if (item.children.length === 1 && only && !only.part && /^\s*[/|·•›»>:]\s*$/.test(only.text)) return true;
  if (item.tag.includes("-") && item.parent?.children.some((other) => !other.part && other.inked)) return true;
  return [item.parent, item.parent?.parent].some((box) => box && headingLevel(box));
}

function isRowOfItems(parent: Part | undefined): boolean {
  return !!parent && /flex|-box$/.test(parent.display) && !parent.style("flex-direction").startsWith("column");
}

/** A flex or grid box may show its children in another order than the markup's. Says whether it does. */
function putInReadingOrder(parent: Part): boolean {
  if (!/flex|grid/.test(parent.display)) return false;
  const reversed = parent.display.includes("flex") && parent.style("flex-direction").endsWith("reverse");
  const places = new Map(
    parent.children.map((child) => [child, (child.part && child.lines > 0 && Number(child.style("order"))) || 0]),
  );
  if (!reversed && ![...places.values()].some(Boolean)) return false;
  parent.children.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
  if (reversed) parent.children.reverse();
  for (const child of parent.children) if (!child.part) child.gap = true;
  return true;
}

/** Columns stay apart, and so do repeated items of several blocks each. */
function setApart(parent: Part, children: Part[]): void {
  const blocks = children.filter((child) => child.flow === "block");
  const measured = !!parent.frame.layout.geometry;
  const makes = new Map<string, Part>();
  let previous: Part | undefined;
  for (const block of blocks) {
    const beside =
      previous &&
      (measured ? sideBySide(previous.rect, block.rect) : isRowOfItems(parent) || parent.display === "table-row");
    if (previous && beside) previous.flow = block.flow = "apart";
    previous = block;
    if (block.lines < 2 || /^(ul|ol|dl|p|dd|pre|blockquote)$/.test(block.tag)) continue;
    const twin = makes.get(makeOf(block));
    if (twin) twin.flow = block.flow = "apart";
    else makes.set(makeOf(block), block);
  }
}

function sideBySide(a: Rect, b: Rect): boolean {
  return Math.max(a.left, b.left) >= Math.min(a.right, b.right) - 1 && b.top < a.bottom - 1;
}

/** A table's row of data, and not one that lays out a page. */
export function isRow(part: Part): boolean {
  if (part.cells !== undefined) return !!part.cells && part.cells.every((cell) => cell.lines <= 12);
  if (part.display !== "table-row" && part.role !== "row") return false;
  let table = part.parent;
  if (table && table.tag !== "table") table = table.parent;
  if (table?.role === "presentation" || table?.role === "none") return false;
  const cells = cellsOf(part);
  return cells.length > 0 && cells.every((cell) => cell.lines <= (cells.length > 1 ? 12 : 1) && !holdsTable(cell, 3));
}

export function cellsOf(row: Part): Part[] {
  if (row.cells) return row.cells;
  const parts = row.children.filter((child): child is Part => child.part && (isCell(child) || child.lines > 0));
  const looseText = row.children.some((child) => !child.part && child.inked);
  return looseText ? [] : parts;
}

function holdsTable(part: Part, depth: number): boolean {
  return filledChildren(part).some(
    (child) => child.tag === "table" || child.figure === "iframe" || (depth > 0 && holdsTable(child, depth - 1)),
  );
}

/** Whether its inline children are parts of a sentence, and not a row of separate items. */
export function isProse(part: Part, inProse: boolean): boolean {
  if (PROSE.has(part.tag) || part.role === "heading" || (inProse && isInlineLevel(part))) return true;
  return part.children.some((child) =>
    child.part ? child.pseudo && child.worded : child.inked ? !child.marker : child.text.includes("\u00A0"),
  );
}

export function headingLevel(part: Part): number | undefined {
  if (part.role === "heading")
    return Math.min(6, Math.max(1, Number.parseInt(part.attribute("aria-level") ?? "", 10) || 2));
  return part.tag.length === 2 && /^h[1-6]$/.test(part.tag) ? Number(part.tag[1]) : undefined;
}

/** The role of a landmark, menu, table or list. A list of plain text is part of the text around it. */
export function groupRole(part: Part): string | undefined {
  const role = GROUP_ROLES.has(part.role) ? part.role : part.role ? undefined : nativeRole(part);
  if (role === "list" && !part.mixed) return undefined;
  return role === "grid" || role === "treegrid" ? "table" : role;
}

function nativeRole(part: Part): string | undefined {
  if (part.tag !== "header" && part.tag !== "footer")
    return Object.hasOwn(LANDMARKS, part.tag) ? LANDMARKS[part.tag] : undefined;
  for (let at = part.parent; at; at = at.parent)
    if (/^(article|aside|main|nav|section|dialog|blockquote)$/.test(at.tag)) return undefined;
  return part.tag === "header" ? "banner" : "contentinfo";
}

/** The list of items under an item of a tree or menu. */
export function branchOf(item: Part): Part | undefined {
  if (item.role !== "treeitem" && item.role !== "menuitem") return undefined;
  const inner = filledChildren(item).flatMap((child) => [child, ...filledChildren(child)]);
  return inner.find((part) => part.role === "group" || part.role === "menu" || part.tag === "ul");
}
