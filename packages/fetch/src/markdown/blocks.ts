import type { AnyNode, Element } from "domhandler";
import type { Block } from "../content.ts";
import { childElements, isElement, textOf, words } from "./dom.ts";
import { markOf, writeLeaf } from "./inline.ts";
import { fenceFor, Line } from "./line.ts";
import { mathText } from "./math.ts";
import { numeral } from "./numbering.ts";
import { type Cell, isLayoutTable, tableBlocks, textCell } from "./tables.ts";

export type { Block };

const BLOCKS = words(`address article aside blockquote body caption center details dialog div dl fieldset figcaption
  figure footer form header hgroup hr legend main nav p search section summary table td th tr text`);
const SPACED = words("button label textarea option");
export const UNPAINTED = words(`head script style template title desc defs symbol metadata datalist noembed noframes
  annotation annotation-xml rp`);
const MAX_INDENT_LEVELS = 12;

/** What a list item or a quotation puts before its lines. `first` is used up by the first line. */
interface Indent {
  first: string | undefined;
  rest: string;
}

class BlockWriter {
  readonly blocks: Block[] = [];
  #line = new Line();
  #indents: Indent[] = [];
  #list: Element | undefined;
  #term: Block | undefined;
  #heading = 0;

  write(node: AnyNode): void {
    if (node.type === "text") this.#line.text(textOf(node));
    else if (isElement(node)) this.#element(node);
    else if (node.type === "root" && !node.parent) for (const child of childElements(node)) this.write(child);
  }

  flush(): void {
    const text = this.#line.take();
    if (!text) return;
    if (!this.#heading) return void this.#emit(text);
    const markdown = `${"#".repeat(this.#heading)} ${text.markdown.replace(/^(\d+)\\/, "$1").replaceAll("\n", " ")}`;
    this.#emit({ markdown, plain: text.plain, heading: this.#heading });
  }

  #children(element: Element): void {
    for (const child of element.children) this.write(child);
  }

  #element(element: Element): void {
    const { name } = element;
    if (UNPAINTED.has(name) || writeLeaf(element, this.#line)) return;
    const mark = markOf(element);
    if (mark) this.#line.within(mark, () => this.#children(element));
    else if (/^h[1-6]$/.test(name)) this.#headingOf(element);
    else if (name === "ul" || name === "ol" || name === "menu") this.#listOf(element);
    else if (name === "li") this.#indented(element, "- ", "  ");
    else if (name === "blockquote") this.#indented(element, "> ", "> ");
    else if (name === "math") this.#math(element);
    else if (name === "pre") this.#code(element);
    else if (name === "dt" || name === "dd") this.#definition(element);
    else if (name === "table" && !isLayoutTable(element)) this.#table(element);
    else if (BLOCKS.has(name) && !this.#heading) this.#block(element);
    else if (BLOCKS.has(name) || SPACED.has(name)) {
      this.#line.space();
      this.#children(element);
      this.#line.space();
    } else {
      if (name === "sup" && (this.#line.endsInDigit ? /^[-+−]?\d/ : /^[-+−]?\d+$/).test(textOf(element)))
        this.#line.text("^");
      // H2O reads well as it is, but 101 in base 2 does not.
      if (name === "sub" && this.#line.endsInDigit && /^\d/.test(textOf(element))) this.#line.text("_");
      this.#children(element);
    }
  }

  #math(math: Element): void {
    const isBlock = math.attribs.display === "block";
    if (isBlock) this.flush();
    const text = mathText(math);
    this.#line.text(this.#line.endsInDigit ? text.trimEnd() : text.trim());
    if (isBlock) this.flush();
  }

  #block(element: Element): void {
    this.flush();
    this.#children(element);
    this.flush();
  }

  #headingOf(element: Element): void {
    this.flush();
    const outer = this.#heading;
    this.#heading = Number(element.name[1]);
    this.#block(element);
    this.#heading = outer;
  }

  #listOf(list: Element): void {
    this.flush();
    const outer = this.#list;
    this.#list ??= list;
    const step = "reversed" in list.attribs ? -1 : 1;
    let number = integer(list.attribs.start) ?? (step < 0 ? childElements(list).length : 1);
    for (const child of list.children) {
      if (list.name === "ol" && isElement(child) && child.name === "li") {
        number = integer(child.attribs.value) ?? number;
        const marker = `${numeral(number, child.attribs.type ?? list.attribs.type)}. `;
        this.#indented(child, marker, " ".repeat(marker.length));
        number += step;
      } else this.write(child);
    }
    this.flush();
    this.#list = outer;
  }

  #indented(element: Element, first: string, rest: string): void {
    this.flush();
    const indents = this.#indents.length < MAX_INDENT_LEVELS;
    if (indents) this.#indents.push({ first, rest });
    this.#block(element);
    if (indents) this.#indents.pop();
  }

  #definition(element: Element): void {
    this.flush();
    const outer = this.#term;
    let before = element.prev;
    while (before && !isElement(before)) before = before.prev;
    if (element.name === "dd" && before?.name === "dt") this.#term = this.blocks.at(-1);
    this.#block(element);
    this.#term = outer;
  }

  #code(pre: Element): void {
    this.flush();
    const code = codeOf(pre).trimEnd().replace(/^\n+/, "");
    if (!code) return;
    const classes = [pre, ...childElements(pre).slice(0, 1)].map((element) => element.attribs.class).join(" ");
    const language = /\blang(?:uage)?-([\w+#-]+)/.exec(classes)?.[1] ?? "";
    const fence = fenceFor(code, 3);
    this.#emit({ markdown: `${fence}${language}\n${code}\n${fence}`, plain: code });
  }

  #table(table: Element): void {
    this.flush();
    for (const caption of childElements(table)) if (caption.name === "caption") this.#block(caption);
    for (const row of tableBlocks(table, cellOf)) this.#emit(row);
  }

  #emit(block: Block): void {
    block.header ??= this.#term;
    if (this.#indents.length) {
      if (this.#indents.some((indent) => indent.first)) block.group ??= this.#list;
      // An item that holds nothing but a list needs no marker of its own.
      const first = this.#indents
        .map((indent, index, all) => (all[index + 1]?.rest.trim() !== "" && indent.first) || indent.rest)
        .join("");
      const rest = this.#indents.map((indent) => indent.rest).join("");
      for (const indent of this.#indents) indent.first = undefined;
      block.markdown = first + block.markdown.replaceAll("\n", `\n${rest}`);
      block.plain &&= first.replaceAll("> ", "") + block.plain.replaceAll("\n", `\n${rest.replaceAll("> ", "")}`);
    }
    this.blocks.push(block);
  }
}

function cellOf({ children }: Element): Cell {
  const [only] = children;
  // Most cells of a long table are a plain text, which needs no writer.
  if (children.length === 1 && only?.type === "text") return textCell(textOf(only));
  const blocks = toBlocks(children);
  const joined = (key: keyof Cell): string => blocks.map((block) => block[key].replace(/\s+/g, " ").trim()).join(" ");
  return { markdown: joined("markdown"), plain: joined("plain") };
}

function integer(text: string | undefined): number | undefined {
  return text && /^-?\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** Highlighters may put each line in a block of its own, with no line break between them. */
function codeOf(node: AnyNode): string {
  if (!isElement(node) || node.name === "br") return textOf(node);
  if (UNPAINTED.has(node.name)) return "";
  const code = node.children.map(codeOf).join("");
  const broken = code.endsWith("\n") || (node.next?.type === "text" && textOf(node.next).startsWith("\n"));
  return (node.name === "div" || node.name === "p") && !broken ? `${code}\n` : code;
}

export function toBlocks(nodes: readonly AnyNode[]): Block[] {
  const writer = new BlockWriter();
  for (const node of nodes) writer.write(node);
  writer.flush();
  return writer.blocks;
}
