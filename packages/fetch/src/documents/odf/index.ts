import type { AnyNode, Element } from "domhandler";
import type { ReadDocument } from "../../content.ts";
import { brief, metadataOf } from "../../content.ts";
import type { Limits } from "../../limits.ts";
import { childElements, descendants, escapeHtml, isElement, textOf, words } from "../../markdown/dom.ts";
import type { Archive } from "../common/archive.ts";
import { encrypted, unreadable } from "../common/failures.ts";
import { child, findAll, findText, link, sheetTable, tag } from "../common/xml.ts";
import { OdfStyles } from "./styles.ts";

const NOT_SHOWN = words(`annotation tracked-changes notes forms hidden-text title desc binary-data sequence-decls
  named-expressions covered-table-cell`);
const HTML_NAMES: Record<string, string> = {
  "list-item": "li",
  "list-header": "li",
  table: "table",
  "table-row": "tr",
  "table-header-rows": "thead",
};

const count = (value: string | undefined): number => Math.max(1, Number.parseInt(value ?? "", 10) || 1);

/** Writes the body of a text, a spreadsheet or a presentation as HTML. */
class OdfWriter {
  readonly notes: string[] = [];
  pages = 0;
  readonly #styles: OdfStyles;
  readonly #limits: Limits;
  #lists: (string | undefined)[] = [];
  #tableBytes = 0;

  constructor(styles: OdfStyles, limits: Limits) {
    this.#styles = styles;
    this.#limits = limits;
  }

  inner(element: Element | undefined): string {
    return element?.children.map((node) => this.#node(node)).join("") ?? "";
  }

  #node(node: AnyNode): string {
    if (!isElement(node)) return escapeHtml(textOf(node));
    const { name, attribs } = node;
    if (NOT_SHOWN.has(name) || this.#styles.hides(node)) return "";
    if (name === "s") return " ".repeat(Math.min(count(attribs["text:c"]), 80));
    if (name === "tab") return " ";
    if (name === "line-break") return "<br>";
    if (name === "h") return tag(`h${Math.min(count(attribs["text:outline-level"]), 6)}`, this.inner(node));
    if (name === "p") return this.#paragraph(node);
    if (name === "span") return this.#span(node);
    if (name === "a") return link(attribs["xlink:href"]?.replace(/^#.*/, ""), this.inner(node));
    if (name === "list") return this.#list(node);
    if (name === "note") return `[${this.notes.push(this.inner(child(node, "note-body")))}]`;
    if (name === "page") return this.#slide(node);
    if (name === "table" && (node.parent as Element).name === "spreadsheet") return this.#sheet(node);
    if (name === "table-cell") {
      const spans = `colspan=${count(attribs["table:number-columns-spanned"])} rowspan=${count(attribs["table:number-rows-spanned"])}`;
      return `<td ${spans}>${this.inner(node)}</td>`;
    }
    return Object.hasOwn(HTML_NAMES, name) ? tag(HTML_NAMES[name] ?? "", this.inner(node)) : this.inner(node);
  }

  #paragraph(paragraph: Element): string {
    const styles = this.#styles.namesOf(paragraph);
    const name = styles.includes("Title") ? "h1" : styles.includes("Preformatted_20_Text") ? "pre" : "p";
    return tag(name, this.inner(paragraph));
  }

  #span(span: Element): string {
    let html = this.inner(span);
    if (this.#styles.property(span, "fo:font-weight") === "bold") html = tag("b", html);
    if (this.#styles.property(span, "fo:font-style") === "italic") html = tag("i", html);
    return html;
  }

  #list(list: Element): string {
    const style = list.attribs["text:style-name"] ?? this.#lists.at(-1);
    const level = this.#lists.push(style);
    const html = tag(this.#styles.isNumbered(style, level) ? "ol" : "ul", this.inner(list));
    this.#lists.pop();
    return html;
  }

  #slide(slide: Element): string {
    const shapes = childElements(slide).filter(({ attribs }) => attribs["presentation:class"] !== "page-number");
    const title = shapes.find(({ attribs }) => attribs["presentation:class"] === "title");
    const body = shapes.map((shape) => (shape === title ? "" : this.#node(shape)));
    this.pages++;
    return tag("h2", this.inner(title) || `Slide ${this.pages}`) + body.join("");
  }

  #sheet(sheet: Element): string {
    const parts = descendants(sheet);
    const hidden: [from: number, to: number][] = [];
    let end = 0;
    for (const column of parts.filter(({ name }) => name === "table-column")) {
      const start = end;
      end += count(column.attribs["table:number-columns-repeated"]);
      if (this.#styles.hides(column)) hidden.push([start, end]);
    }
    const rows: Map<number, string>[] = [];
    for (const row of parts.filter((part) => part.name === "table-row" && !this.#styles.hides(part))) {
      const cells = this.#cells(row, hidden);
      const times = cells.size ? count(row.attribs["table:number-rows-repeated"]) : 0;
      for (let time = 0; time < times; time++) {
        this.#grow(3);
        rows.push(cells);
      }
    }
    this.pages++;
    const table = sheetTable(rows, (bytes) => this.#limits.checkSize(this.#tableBytes + bytes, "The workbook's text"));
    this.#tableBytes += table.length / 4;
    return tag("h2", escapeHtml(sheet.attribs["table:name"] ?? "")) + table;
  }

  #cells(row: Element, hidden: [number, number][]): Map<number, string> {
    const cells = new Map<number, string>();
    let start = 0;
    for (const cell of childElements(row)) {
      const end = start + count(cell.attribs["table:number-columns-repeated"]);
      const html = cell.name === "table-cell" && textOf(cell) ? this.inner(cell) : "";
      for (let column = start; html && column < end; column++) {
        this.#grow(3);
        if (!hidden.some(([from, to]) => column >= from && column < to)) cells.set(column, html);
      }
      start = end;
    }
    return cells;
  }

  /** A row or a cell can ask to be repeated any number of times. */
  #grow(bytes: number): void {
    this.#tableBytes += bytes;
    this.#limits.checkSize(this.#tableBytes, "The workbook's text");
  }
}

export function readOdf(archive: Archive, limits: Limits): ReadDocument {
  if (findAll(archive.optionalXml("META-INF/manifest.xml"), "encryption-data").length) throw encrypted();
  const content = archive.xml("content.xml");
  const body = child(content, "body");
  if (!body) throw unreadable("it has no body");
  const writer = new OdfWriter(new OdfStyles([archive.optionalXml("styles.xml"), content]), limits);
  const html = writer
    .inner(body)
    .replaceAll("</pre><pre>", "\n")
    .replace(/<\/pre>\s+<pre>/g, "\n");
  const meta = archive.optionalXml("meta.xml");
  return {
    html: html + tag("ol", writer.notes.map((note) => tag("li", note)).join("")),
    title: brief(findText(meta, "title")),
    metadata: metadataOf({
      description: findText(meta, "description") || findText(meta, "subject"),
      author: findText(meta, "initial-creator") || findText(meta, "creator"),
      language: findText(meta, "language"),
      keywords: findAll(meta, "keyword").map(textOf).join(", "),
      published: findText(meta, "creation-date"),
      modified: findText(meta, "date"),
      pages: writer.pages,
    }),
  };
}
