import type { AnyNode, Element } from "domhandler";
import { brief } from "../../content.ts";
import { childElements, escapeHtml, isElement, textOf, words } from "../../markdown/dom.ts";
import { comment, emphasised, joinRuns, link, tag } from "../common/html.ts";
import { ListWriter, labelled } from "../common/lists.ts";
import type { Reading } from "../common/reading.ts";
import { child, children, findAll, findText, isOn } from "../common/xml.ts";
import { Counter } from "./lists.ts";
import { objectHtml } from "./objects.ts";
import type { OdfStyles } from "./styles.ts";

const NOT_SHOWN =
  words(`tracked-changes forms title desc binary-data sequence-decls named-expressions number ruby-text sheet-name
  covered-table-cell table-of-content-source alphabetical-index-source illustration-index-source table-index-source script`);
const HTML_NAMES: Record<string, string> = { table: "table", "table-header-rows": "thead" };
const MAX_REPEATS = 64;

export const count = (value: string | undefined): number => Math.max(1, Number.parseInt(value ?? "", 10) || 1);

/** Writes the body of a text or a presentation, and what floats over a sheet, as HTML. */
export class OdfWriter {
  readonly notes: string[] = [];
  slides = 0;
  /** For the list of omissions. */
  where = "the start";
  readonly #styles: OdfStyles;
  readonly #reading: Reading;
  readonly #headings = new Counter();
  /** By a list's id, and by the name of its style for the latest list of that style. */
  readonly #counters = new Map<string, Counter>();
  #listDepth = 0;

  constructor(styles: OdfStyles, reading: Reading) {
    this.#styles = styles;
    this.#reading = reading;
  }

  inner(element: Element | undefined): string {
    if (!child(element, "list")) return element?.children.map((node) => this.node(node)).join("") ?? "";
    // A slide has a list of its own for each change of level.
    const writer = new ListWriter();
    for (const part of element ? childElements(element) : []) {
      if (part.name === "list") this.#list(part, writer);
      else writer.block(this.node(part));
    }
    return writer.end();
  }

  node(node: AnyNode): string {
    if (!isElement(node)) return this.#styles.hidesText(node.parent as Element) ? "" : escapeHtml(textOf(node));
    const { name, attribs } = node;
    if (NOT_SHOWN.has(name) || this.#styles.hides(node)) return "";
    switch (name) {
      case "s":
        return " ".repeat(Math.min(count(attribs["text:c"]), 80));
      case "tab":
        return " ";
      case "line-break":
        return "<br>";
      case "hidden-text":
        return attribs["text:is-hidden"] === "false" ? this.inner(node) : "";
      case "h":
      case "p":
        return this.#paragraph(node);
      case "span":
        return emphasised(this.inner(node), this.#styles.emphasis(node));
      case "a":
        return link(attribs["xlink:href"]?.replace(/^#.*/, ""), this.inner(node));
      case "list":
        return this.#list(node, new ListWriter()).end();
      case "note":
        return this.#styles.hidesText(node) ? "" : `[${this.notes.push(this.inner(child(node, "note-body")))}]`;
      case "annotation":
      case "notes":
        return this.#reading.include.includes("annotations") ? this.#annotation(node) : "";
      case "frame":
        return (
          objectHtml(node, this.where, this.#reading) ??
          childElements(node)
            .map((part) => (part.name === "image" ? "" : this.node(part)))
            .join("")
        );
      case "page":
        return this.#slide(node);
      case "table-row": {
        const table = node.parent as Element;
        const isHeader = isOn(table.attribs["table:use-first-row-styles"]) && child(table, "table-row") === node;
        return isHeader ? tag("thead", tag("tr", this.inner(node))) : tag("tr", this.inner(node));
      }
      case "table-cell": {
        const spans = `colspan=${count(attribs["table:number-columns-spanned"])} rowspan=${count(attribs["table:number-rows-spanned"])}`;
        return `<td ${spans}>${this.inner(node)}</td>`.repeat(
          findAll(node, "table").length ? 1 : Math.min(count(attribs["table:number-columns-repeated"]), MAX_REPEATS),
        );
      }
      default:
        return Object.hasOwn(HTML_NAMES, name) ? tag(HTML_NAMES[name] ?? "", this.inner(node)) : this.inner(node);
    }
  }

  #annotation(note: Element): string {
    const text = escapeHtml(
      findAll(note, "p")
        .filter((part) => !child(part, "page-number"))
        .map(textOf)
        .join(" ")
        .trim(),
    );
    if (!text) return "";
    return note.name === "notes" ? tag("p", `[Speaker's notes: ${text}]`) : comment(findText(note, "creator"), text);
  }

  #paragraph(paragraph: Element): string {
    const { attribs } = paragraph;
    if (children(paragraph, "hidden-paragraph").some((field) => isOn(field.attribs["text:is-hidden"]))) return "";
    const { names, properties } = this.#styles.of(paragraph);
    const html = joinRuns(this.inner(paragraph));
    if (paragraph.name === "p")
      return tag(names.includes("Title") ? "h1" : names.includes("Preformatted_20_Text") ? "pre" : "p", html);
    const level = Math.min(count(attribs["text:outline-level"]), 10);
    // A heading in a list has the list's number, and a style can take a heading out of the outline.
    const isCounted =
      !this.#listDepth && !isOn(attribs["text:is-list-header"]) && properties["style:list-style-name"] !== "";
    const restart = isOn(attribs["text:restart-numbering"]) ? attribs["text:start-value"] : undefined;
    const label = isCounted && html ? this.#headings.next(this.#styles.outline, level - 1, restart) : undefined;
    if (html) this.where = `under “${brief(html.replace(/<[^>]*>/g, "")).slice(0, 60)}”`;
    return tag(`h${Math.min(level, 6)}`, labelled(label, html));
  }

  #list(list: Element, writer: ListWriter): ListWriter {
    const { attribs } = list;
    const [first] = findAll(list, "p");
    const name = attribs["text:style-name"] ?? (first && this.#styles.of(first).properties["style:list-style-name"]);
    const continued =
      attribs["text:continue-list"] ?? (isOn(attribs["text:continue-numbering"]) ? `style ${name}` : "");
    const isOutline = name !== undefined && name === this.#styles.outline?.attribs["style:name"];
    const counter = isOutline ? this.#headings : (this.#counters.get(continued) ?? new Counter());
    for (const key of [`style ${name}`, attribs["xml:id"]]) if (key) this.#counters.set(key, counter);
    this.#listDepth++;
    this.#items(list, 0, isOutline ? this.#styles.outline : this.#styles.list(name), counter, writer);
    this.#listDepth--;
    return writer;
  }

  #items(list: Element, depth: number, outer: Element | undefined, counter: Counter, writer: ListWriter): void {
    const style = this.#styles.list(list.attribs["text:style-name"]) ?? outer;
    for (const item of childElements(list)) {
      const parts = childElements(item).filter(({ name }) => name !== "number" && name !== "soft-page-break");
      const nested = parts.findIndex(({ name }) => name === "list");
      // An item that starts with a list only leads down to that list's level.
      const own = nested < 0 ? parts : parts.slice(0, nested);
      const html = own.map((part) => this.node(part)).join("");
      const isShown = /[^>]<|<img/.test(html);
      const isCounted = item.name === "list-item" && own[0] && (isShown || !this.#styles.hidesText(own[0]));
      const label = isCounted
        ? counter.next(
            this.#styles.list(item.attribs["text:style-override"]) ?? style,
            Math.min(depth, 9),
            item.attribs["text:start-value"],
          )
        : "";
      if (own[0]?.name === "h" || label === "") writer.block(isShown ? labelled(label, html) : "");
      else if (isShown) writer.item(depth, label, html);
      for (const part of parts.slice(own.length)) {
        if (part.name === "list") this.#items(part, depth + 1, style, counter, writer);
        else writer.block(this.node(part));
      }
    }
  }

  #slide(slide: Element): string {
    this.where = `slide ${++this.slides}`;
    const shapes = childElements(slide).filter(({ attribs }) => attribs["presentation:class"] !== "page-number");
    const title = shapes.find(({ attribs }) => attribs["presentation:class"] === "title");
    const heading = title
      ? this.node(title)
          .replace(/<\/?([uo]l|li|p)\b[^>]*>/g, " ")
          .trim()
      : "";
    const body = shapes.map((shape) => (shape === title ? "" : tag("div", this.node(shape))));
    return tag("h2", heading || `Slide ${this.slides}`) + body.join("");
  }
}
