// The shown content of a page as plain semantic HTML.

import { describeControl, shortAddress } from "../controls/describe.ts";
import { absoluteUrl, tagOf } from "../dom/nodes.ts";
import { arrange } from "../reading/arrange.ts";
import { isColumnHeader } from "../reading/grids.ts";
import { cellsOf, headingLevel, isRow } from "../reading/structure.ts";
import { checkDeadline } from "../scene/deadline.ts";
import type { Grid } from "../scene/marks.ts";
import type { Part, Run } from "../scene/part.ts";
import { FIELDS, tagSet } from "../scene/tags.ts";
import { isInlineLevel } from "../scene/text.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName } from "../words.ts";
import { listingOf } from "./shown-tables.ts";

const SEMANTIC = /* @__PURE__ */ tagSet(
  "p ul ol li dl dt dd table caption thead tbody tfoot tr td th pre code blockquote b strong i em sub sup kbd " +
    "figure figcaption nav main header footer aside article section",
);
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");

export function htmlOf(tree: LayoutTree, roots: Part[]): string {
  const writer = new HtmlWriter(tree);
  for (const root of roots) writer.writeRoot(root);
  return writer.html;
}

class HtmlWriter {
  html = "";
  private readonly tree: LayoutTree;
  /** They hold a control or a figure. */
  private readonly filled = new Set<Part>();
  private readonly gridOfRow = new Map<Part, Grid>();
  private readonly listings = new Map<Part, string>();
  /** The boxes around the rows of a grid, whose own tags would break up its table. */
  private readonly wrappers = new Set<Part>();
  private readonly written = new Set<Part>();
  private root: Part | undefined;
  private spaced = true;

  constructor(tree: LayoutTree) {
    this.tree = tree;
    for (const grid of arrange(tree)) {
      const listing = grid.native ? listingOf(tree, grid) : undefined;
      if (listing) this.listings.set(grid.root, listing);
      if (grid.native) continue;
      const table = { ...grid, rows: grid.rows.filter(isRow) };
      for (const row of table.rows) {
        this.gridOfRow.set(row, table);
        for (let at = row.parent; at && grid.root.holds(at); at = at.parent) this.wrappers.add(at);
      }
    }
    for (const part of tree.parts) {
      if (!part.figure && !part.control) continue;
      for (let at: Part | undefined = part; at && !this.filled.has(at); at = at.parent) this.filled.add(at);
    }
  }

  writeRoot(root: Part): void {
    const tag = isInlineLevel(root) ? "div" : root.tag === "tr" && !this.gridOfRow.has(root) ? "table" : undefined;
    this.root = root;
    this.within(tag, "", () => this.write(root));
  }

  private within(tag: string | undefined, attributes: string, content: () => void): void {
    if (tag) this.html += `<${tag}${attributes}>`;
    content();
    if (tag) this.html += `</${tag}>`;
  }

  // Pages nest 2,000 deep, so the recursion through plain parts is this one method.
  private write(part: Part, asCell?: string): void {
    checkDeadline(this.tree);
    if (!asCell && this.writeWhole(part)) return;
    const shows = part.worded || this.filled.has(part) || (/^t[dh]$/.test(part.tag) && part.visible);
    if (!shows && !isInlineLevel(part) && !asCell) return;
    const tag = asCell ?? (!shows ? undefined : this.wrappers.has(part) ? "div" : tagFor(part));
    if (tag) this.html += `<${tag}${attributesOf(part, tag)}>`;
    if (part.notes?.column && part.worded) this.html += `${escaped(String(part.notes.column))}: `;
    if (asCell && part.leaf) this.writeWhole(part);
    for (const child of part.children) {
      if (child.part) this.write(child);
      else if (child.text && !(child.marker && tag === "li" && isNumbered(part))) this.writeRun(child);
    }
    if (tag) this.html += `</${tag}>`;
    this.html += extentOf(part);
    if (!isInlineLevel(part)) this.spaced = true;
  }

  private writeRun({ text, gap, inked, parent }: Run): void {
    const words = parent.spacing === "pre-line" ? escaped(text).replaceAll("\n", "<br>") : escaped(text);
    const edit = inked ? parent.edit : undefined;
    if (gap && !this.spaced && !/^\s/.test(text)) this.html += " ";
    // The pieces of one struck phrase get one pair of marks.
    if (edit && this.html.endsWith(`</${edit}>`)) this.html = `${this.html.slice(0, -6)}${words}</${edit}>`;
    else this.html += edit ? `<${edit}>${words}</${edit}>` : words;
    this.spaced = /\s/.test(text.at(-1) ?? "");
  }

  /** Writes a part that is not a plain box of content, and says whether it was one. */
  private writeWhole(part: Part): boolean {
    const [grid, code] = [this.gridOfRow.get(part), part.code?.text ?? this.listings.get(part)];
    const leaf = code === undefined ? leafHtml(this.tree, part) : `<pre>${escaped(code)}</pre>${extentOf(part)}`;
    if (grid && !this.written.has(part)) this.writeTable(grid.rows.filter((row) => this.root?.holds(row)));
    else if (leaf) this.html += leaf;
    return !!grid || leaf !== undefined;
  }

  private writeTable(rows: Part[]): void {
    const isDeclared = rows.some((row) => row.role === "row");
    this.within("table", "", () => {
      for (const [index, row] of rows.entries()) {
        this.written.add(row);
        const cells = cellsOf(row);
        const isHeader = isDeclared ? cells.some(isColumnHeader) : index === 0;
        this.within("tr", "", () => {
          for (const cell of cells) this.write(cell, isHeader ? "th" : "td");
        });
      }
    });
  }
}

/** Says so where the page holds only some rows or lines. */
function extentOf({ notes, code }: Part): string {
  const { rows, row_count, lines, line_count } = { ...notes, ...code?.attributes };
  const count = row_count ?? line_count;
  return rows || lines
    ? `<p>(The page holds only ${rows ? "rows" : "lines"} ${rows ?? lines}${count ? ` of ${count}` : ""}.)</p>`.replace(
        "rows some",
        "some rows",
      )
    : "";
}

const isNumbered = (item: Part): boolean => item.parent?.tag === "ol" && item.ordinal !== undefined;

function numberingOf(item: Part): string {
  const [, letterCase, kind] = /^(lower|upper)-(alpha|latin|roman)$/.exec(item.style("list-style-type")) ?? [];
  const type = kind === "roman" ? "i" : "a";
  return ` value="${item.ordinal}"${kind ? ` type="${letterCase === "upper" ? type.toUpperCase() : type}"` : ""}`;
}

function tagFor(part: Part): string | undefined {
  if (part.notated) return undefined;
  const level = headingLevel(part);
  if (level) return `h${level}`;
  if (part.tag === "a" && linkOf(part) && (part.worded || part.children.some((child) => child.part && child.figure)))
    return "a";
  if (SEMANTIC.has(part.tag) && (part.worded || !isInlineLevel(part))) return part.tag;
  return isInlineLevel(part) || part.pseudo ? undefined : "div";
}

function linkOf(part: Part): string | undefined {
  const href = part.attribute("href");
  const url = href === null ? undefined : absoluteUrl(href, part.frame.page.baseUrl);
  return url && !/^(javascript|data|vbscript):/i.test(url) ? url : undefined;
}

function attributesOf(part: Part, tag: string): string {
  const language =
    tag === "code" || tag === "pre" ? part.attribute("class")?.match(/\blanguage-[\w+-]{1,20}/)?.[0] : undefined;
  const numbers = ["colspan", "rowspan", "start"].map((name) => [name, part.attribute(name)?.match(/^\d+$/)?.[0]]);
  if (tag === "li") return isNumbered(part) ? numberingOf(part) : "";
  const pairs = tag === "a" ? [["href", linkOf(part)]] : /^(t[dh]|ol)$/.test(tag) ? numbers : [["class", language]];
  return pairs.map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : "")).join("");
}

/** Undefined for a part that has content. */
function leafHtml(tree: LayoutTree, part: Part): string | undefined {
  if (part.tag === "br") return "<br>";
  if (part.tag === "hr") return tree.judge.shows(part) ? "<hr>" : "";
  if (part.tag === "img") {
    const written = part.attribute("src");
    const source = written ? shortAddress(absoluteUrl(written, part.frame.page.baseUrl)) : "";
    return part.figure ? `<img src="${escaped(source)}" alt="${escaped(asName(part.attribute("alt")))}">` : "";
  }
  if (part.tag === "area")
    return part.control ? ` <a${attributesOf(part, "a")}>${escaped(asName(part.attribute("alt")))}</a> ` : "";
  const standsIn = !part.worded && !!part.control && tagOf(part.control.field) === "input";
  if (!FIELDS.has(part.tag) && !standsIn) return undefined;
  if (!part.control) return "";
  const { value, attributes } = describeControl(tree, part);
  const showsAll = part.tag === "select" && (part.attribute("multiple") !== null || Number(part.attribute("size")) > 1);
  if (showsAll && attributes.options) return ` ${escaped(`${attributes.options}${value ? ` = ${value}` : ""}`)} `;
  const text =
    attributes.checked === undefined ? value || String(attributes.placeholder ?? "") : attributes.checked ? "☑" : "☐";
  return text ? ` ${escaped(text)} ` : "";
}
