import type { Element } from "domhandler";
import { brief, type ReadDocument } from "../../content.ts";
import { childElements, escapeHtml } from "../../markdown/dom.ts";
import { unreadable } from "../common/failures.ts";
import { comment, margins, tag } from "../common/html.ts";
import { ListWriter, labelled } from "../common/lists.ts";
import type { Reading } from "../common/reading.ts";
import { attribute, child, children, findAll, isOn, parentName } from "../common/xml.ts";
import { Numbering } from "./docx-numbering.ts";
import { isHidden, RunWriter, type Setting } from "./docx-runs.ts";
import { fillOf, isSet, propertiesIn, type Style, valOf, WordStyles } from "./docx-styles.ts";
import { graphicHtml, pictureHtml } from "./graphics.ts";
import { chosenContent, propertiesOf, type Relationships, relationshipsOf, targetOf } from "./package.ts";

/** Elements that only wrap paragraphs, rows or cells. */
const WRAPPERS = /^(sdt|sdtContent|customXml|ins|moveTo|smartTag)$/;
const MAX_SPAN = 64;

function unwrapped(parent: Element | undefined): Element[] {
  return chosenContent(parent).flatMap((element) => (WRAPPERS.test(element.name) ? unwrapped(element) : element));
}

function blockName({ names, paragraph }: Style, outline: Element | undefined): string {
  const level = Number(
    /^heading (\d)$/.exec(names[0] ?? "")?.[1] ?? Number(valOf(outline ?? paragraph.outlineLvl)) + 1,
  );
  if (names[0] === "title") return "h1";
  if (level >= 1 && level <= 9) return `h${Math.min(level, 6)}`;
  if (names.some((name) => /^(source code|html preformatted|preformatted text)$/.test(name))) return "pre";
  return /^(block text|(intense )?quote|quotations)$/.test(names[0] ?? "") ? "blockquote" : "p";
}

class WordWriter {
  readonly #reading: Reading;
  readonly #relationships: Relationships;
  readonly #styles: WordStyles;
  readonly #numbering: Numbering;
  readonly #runs: RunWriter;
  readonly #notes: string[] = [];
  /** Footnotes, endnotes and comments by id. Each is taken out when it is written, so none can refer to itself. */
  readonly #asides = new Map<string, Map<string | undefined, Element>>();
  /** The text boxes and charts of the paragraph that is being written, which follow it. */
  #floating: string[] = [];
  #where = "the start";
  #page = "ffffff";

  constructor(reading: Reading, main: string) {
    const { archive } = reading;
    this.#reading = reading;
    this.#relationships = relationshipsOf(archive, main);
    this.#styles = new WordStyles(archive.optionalXml(this.#partOf("styles")));
    this.#numbering = new Numbering(archive.optionalXml(this.#partOf("numbering")), this.#styles);
    this.#runs = new RunWriter(this.#styles, (element, setting) => this.#embedded(element, setting));
  }

  document(main: string): string {
    const body = new ListWriter();
    const root = this.#reading.archive.xml(main, (element) => {
      if (element.name === "background") this.#page = attribute(element, "color")?.toLowerCase() ?? "any";
      if (parentName(element) !== "body") return false;
      for (const block of WRAPPERS.test(element.name) ? unwrapped(element) : [element])
        this.#block(block, this.#settingOf(), body);
      return true;
    });
    if (!child(root, "body")) throw unreadable("it has no body");
    const text = body.end().replaceAll("</pre><pre>", "\n");
    const notes = tag("ol", this.#notes.map((note) => tag("li", note)).join(""));
    return margins("Header", this.#margins("header")) + text + notes + margins("Footer", this.#margins("footer"));
  }

  #partOf(type: string): string {
    return targetOf(this.#relationships, type) ?? `word/${type}.xml`;
  }

  #settingOf(part?: string): Setting {
    const relationships = part ? relationshipsOf(this.#reading.archive, part) : this.#relationships;
    return { run: this.#styles.defaultRun, ground: this.#page, relationships };
  }

  #margins(kind: "header" | "footer"): string[] {
    const { archive, include } = this.#reading;
    const parts = [...this.#relationships.values()].filter(({ type }) => type === kind && include.includes("headers"));
    return parts.map(({ target }) => this.#blocks(archive.optionalXml(target), this.#settingOf(target)));
  }

  #blocks(parent: Element | undefined, setting: Setting): string {
    const writer = new ListWriter();
    for (const element of unwrapped(parent)) this.#block(element, setting, writer);
    return writer.end();
  }

  #block(element: Element, setting: Setting, writer: ListWriter): void {
    if (element.name === "p") this.#paragraph(element, setting, writer);
    else if (element.name === "tbl") writer.block(this.#table(element, setting));
    else if (element.name === "altChunk")
      writer.block(tag("p", this.#reading.omissions.html("object", this.#where, "an inserted file")));
  }

  #paragraph(paragraph: Element, outer: Setting, writer: ListWriter): void {
    const direct = propertiesIn(child(paragraph, "pPr"));
    const style = this.#styles.ofParagraph(valOf(direct.pStyle));
    // A shape behind the text may be of any colour.
    const lowered = children(paragraph, "r").flatMap((run) => (child(run, "t") ? [] : findAll(run, "anchor")));
    if (lowered.some((anchor) => isOn(anchor.attribs.behindDoc))) this.#page = "any";
    const behind = this.#page === "any" ? "any" : outer.ground;
    const setting = {
      ...outer,
      run: { ...outer.run, ...style.run },
      ground: fillOf(direct.shd ?? style.paragraph.shd) ?? behind,
    };
    const [waiting, floating] = [this.#floating, [] as string[]];
    this.#floating = floating;
    const html = this.#runs.paragraph(paragraph, setting);
    this.#floating = waiting;
    const mark = propertiesIn(direct.rPr);
    const isGone = !html && (mark.del || mark.moveFrom || isHidden({ ...setting.run, ...mark }, ""));
    const id = valOf(child(direct.numPr, "numId")) ?? style.list.id;
    const level = Number(
      valOf(child(direct.numPr, "ilvl")) ?? style.list.level ?? this.#numbering.levelOfStyle(id, valOf(direct.pStyle)),
    );
    const item = isGone ? undefined : this.#numbering.next(id, level);
    const name = blockName(style, direct.outlineLvl);
    if (html && name.startsWith("h")) this.#where = `under “${brief(html.replace(/<[^>]*>/g, "")).slice(0, 60)}”`;
    if (html && item && item.label !== "" && !name.startsWith("h")) writer.item(level, item.label, tag("p", html));
    else if (html || name === "pre") writer.block(tag(name, labelled(item?.label, html)));
    for (const block of floating) writer.block(block);
  }

  #table(table: Element, outer: Setting): string {
    const properties = propertiesIn(child(table, "tblPr"));
    const style = this.#styles.get(valOf(properties.tblStyle));
    const ground = fillOf(properties.shd) ?? (style.isShaded ? "any" : outer.ground);
    const rows = unwrapped(table).filter(
      (row) => row.name === "tr" && !child(row, "trPr", "del") && !isSet(child(row, "trPr", "hidden")),
    );
    const looksHeaded =
      style.marksFirstRow &&
      (isOn(attribute(properties.tblLook, "firstRow")) ||
        Boolean(Number.parseInt(valOf(properties.tblLook) ?? "", 16) & 0x20));
    const rowHtml = (row: Element, index: number): string => {
      const cells = unwrapped(row)
        .filter(({ name }) => name === "tc")
        .map((cell) => {
          const { gridSpan, vMerge, shd } = propertiesIn(child(cell, "tcPr"));
          const setting = { ...outer, run: { ...outer.run, ...style.run }, ground: fillOf(shd) ?? ground };
          const isCovered = vMerge !== undefined && valOf(vMerge) !== "restart";
          return { span: Number(valOf(gridSpan)) || 1, html: isCovered ? "" : this.#blocks(cell, setting) };
        });
      const isBold =
        cells.length > 1 &&
        cells.every(({ html }) => /^(<p><b>.*<\/b><\/p>)?$/.test(html)) &&
        cells.some(({ html }) => html);
      const name =
        index === 0 && (isSet(child(row, "trPr", "tblHeader")) || (rows.length > 1 && (looksHeaded || isBold)))
          ? "th"
          : "td";
      const skipped = tag(name, "").repeat(
        Math.max(0, Math.min(Number(valOf(child(row, "trPr", "gridBefore"))) || 0, MAX_SPAN)),
      );
      return tag(
        "tr",
        skipped +
          cells.map(({ span, html }) => `<${name}${span > 1 ? ` colspan="${span}"` : ""}>${html}</${name}>`).join(""),
      );
    };
    return tag("table", rows.map(rowHtml).join(""));
  }

  #embedded(element: Element, setting: Setting): string {
    const { name } = element;
    const { include, omissions } = this.#reading;
    if (name === "footnoteReference" || name === "endnoteReference") {
      const number = this.#notes.push("");
      this.#notes[number - 1] = this.#aside(name.replace("Reference", ""), element).html;
      return `[${number}]`;
    }
    if (name === "commentReference" && include.includes("annotations")) {
      const { html, author } = this.#aside("comment", element);
      return comment(author, html.replace(/<\/?(p|h\d|[uo]l|li|table|t[rdh]|pre|blockquote)\b[^>]*>/g, " ").trim());
    }
    if (name === "object") return ` ${omissions.html("object", this.#where, "an embedded object")} `;
    return name === "drawing" || name === "pict" ? this.#drawing(element, setting) : "";
  }

  #aside(kind: string, reference: Element): { html: string; author: string | undefined } {
    const part = this.#partOf(`${kind}s`);
    const all =
      this.#asides.get(kind) ??
      new Map(children(this.#reading.archive.optionalXml(part), kind).map((each) => [attribute(each, "id"), each]));
    this.#asides.set(kind, all);
    const aside = all.get(attribute(reference, "id"));
    all.delete(attribute(reference, "id"));
    return { html: this.#blocks(aside, this.#settingOf(part)), author: attribute(aside, "author") };
  }

  #drawing(drawing: Element, setting: Setting): string {
    const [frame] = childElements(drawing);
    if (isOn(child(frame, "docPr")?.attribs.hidden) || /visibility:\s*hidden/.test(frame?.attribs.style ?? ""))
      return "";
    const place = { relationships: setting.relationships, where: this.#where };
    const graphic = graphicHtml(child(frame, "graphic", "graphicData"), place, this.#reading);
    const boxes = textBoxesIn(drawing).map((box) =>
      this.#blocks(box, { ...setting, run: this.#styles.defaultRun, ground: "any" }),
    );
    this.#floating.push(graphic ?? "", ...boxes);
    const art = findAll(drawing, "textpath").map(({ attribs }) => escapeHtml(attribs.string ?? ""));
    const isPicture = child(frame, "graphic", "graphicData", "pic") !== undefined;
    return isPicture
      ? pictureHtml(child(frame, "docPr"), child(frame, "extent"), this.#where, this.#reading)
      : art.join(" ");
  }
}

function textBoxesIn(parent: Element): Element[] {
  return chosenContent(parent).flatMap((element) => (element.name === "txbxContent" ? element : textBoxesIn(element)));
}

export function readDocx(reading: Reading, main: string): ReadDocument {
  return { html: new WordWriter(reading, main).document(main), ...propertiesOf(reading.archive) };
}
