import type { Element } from "domhandler";
import type { ReadDocument } from "../../content.ts";
import { childElements, escapeHtml } from "../../markdown/dom.ts";
import { comment, tag } from "../common/html.ts";
import type { Reading } from "../common/reading.ts";
import { attribute, child, children, findAll, findText, isOn } from "../common/xml.ts";
import { graphicHtml, paragraphTexts, pictureHtml } from "./graphics.ts";
import { chosenContent, propertiesOf, type Relationships, relationshipsOf, targetOf } from "./package.ts";
import { textHtml } from "./pptx-text.ts";

const placeholderOf = (shape: Element): Element | undefined => child(childElements(shape)[0], "nvPr", "ph");
const roleOf = (placeholder: Element | undefined): string | undefined =>
  placeholder && (placeholder.attribs.type ?? "body").replace("ctrTitle", "title").replace("obj", "body");

function shapesOf(group: Element | undefined): Element[] {
  return chosenContent(group).flatMap((shape) => {
    if (isOn(child(childElements(shape)[0], "cNvPr")?.attribs.hidden)) return [];
    return shape.name === "grpSp" ? shapesOf(shape) : [shape];
  });
}

const shapesOn = (slide: Element | undefined): Element[] => shapesOf(child(slide, "cSld", "spTree"));

function tableHtml(table: Element, relationships: Relationships): string {
  const hasHeader = isOn(child(table, "tblPr")?.attribs.firstRow);
  const cellHtml = (cell: Element): string =>
    isOn(cell.attribs.hMerge) || isOn(cell.attribs.vMerge)
      ? ""
      : textHtml(child(cell, "txBody"), { relationships, inherited: [], isBulleted: false });
  const rowHtml = (row: Element, index: number): string =>
    tag(
      "tr",
      children(row, "tc")
        .map((cell) => tag(hasHeader && index === 0 ? "th" : "td", cellHtml(cell)))
        .join(""),
    );
  return tag("table", children(table, "tr").map(rowHtml).join(""));
}

class SlideWriter {
  readonly #reading: Reading;
  readonly #size: Element | undefined;
  readonly #authors: Map<string | undefined, string | undefined>;
  /** Layouts and masters, which many slides share. */
  readonly #parents = new Map<string | undefined, { root: Element | undefined; master: string | undefined }>();

  constructor(reading: Reading, presentation: Element, relationships: Relationships) {
    this.#reading = reading;
    this.#size = child(presentation, "sldSz");
    const lists = ["commentAuthors", "authors"].map((type) =>
      reading.archive.optionalXml(targetOf(relationships, type)),
    );
    this.#authors = new Map(lists.flatMap(chosenContent).map(({ attribs }) => [attribs.id, attribs.name]));
  }

  html(slide: Element, number: number, relationships: Relationships): string {
    const where = `slide ${number}`;
    let [title, body] = ["", ""];
    for (const shape of shapesOn(slide).filter((each) => !this.#isOffSlide(each))) {
      const role = roleOf(placeholderOf(shape));
      if (role === "sldNum") continue;
      const inherited = this.#stylesOf(placeholderOf(shape), relationships);
      const text = textHtml(child(shape, "txBody"), { relationships, inherited, isBulleted: role === "body" });
      const data = child(shape, "graphic", "graphicData");
      const table = child(data, "tbl");
      if (role === "title") title += text.replace(/<\/?([uo]l|li)\b[^>]*>/g, " ");
      else if (table) body += tableHtml(table, relationships);
      else if (shape.name !== "pic") body += graphicHtml(data, { relationships, where }, this.#reading) ?? text;
      else
        body += tag(
          "p",
          pictureHtml(child(shape, "nvPicPr", "cNvPr"), child(shape, "spPr", "xfrm", "ext"), where, this.#reading),
        );
    }
    const notes = this.#reading.include.includes("annotations") ? this.#annotations(relationships) : "";
    return tag("h2", title || `Slide ${number}`) + body + notes;
  }

  /** Only a shape outside a group is placed in the slide's own units. */
  #isOffSlide(shape: Element): boolean {
    const frame = child(shape, "spPr", "xfrm") ?? child(shape, "xfrm");
    if ((shape.parent as Element).name !== "spTree" || Number(frame?.attribs.rot)) return false;
    return (["x", "y"] as const).some((axis) => {
      const [start, length] = [
        Number(child(frame, "off")?.attribs[axis]),
        Number(child(frame, "ext")?.attribs[`c${axis}`]),
      ];
      return start + length < 0 || start > Number(this.#size?.attribs[`c${axis}`]);
    });
  }

  #parent(part: string | undefined): { root: Element | undefined; master: string | undefined } {
    const { archive } = this.#reading;
    const parent = this.#parents.get(part) ?? {
      root: archive.optionalXml(part),
      master: part && targetOf(relationshipsOf(archive, part), "slideMaster"),
    };
    this.#parents.set(part, parent);
    return parent;
  }

  #stylesOf(placeholder: Element | undefined, relationships: Relationships): (Element | undefined)[] {
    if (!placeholder) return [];
    const layout = this.#parent(targetOf(relationships, "slideLayout"));
    const master = this.#parent(layout.master).root;
    const role = roleOf(placeholder);
    const { idx } = placeholder.attribs;
    const byRole = (root: Element | undefined): Element | undefined =>
      shapesOn(root).find((shape) => roleOf(placeholderOf(shape)) === role);
    const inLayout =
      shapesOn(layout.root).find((shape) => idx && placeholderOf(shape)?.attribs.idx === idx) ?? byRole(layout.root);
    const general = role === "title" || role === "body" ? child(master, "txStyles", `${role}Style`) : undefined;
    return [child(inLayout, "txBody", "lstStyle"), child(byRole(master), "txBody", "lstStyle"), general];
  }

  #annotations(relationships: Relationships): string {
    const partOf = (type: string): Element | undefined =>
      this.#reading.archive.optionalXml(targetOf(relationships, type));
    const spoken = shapesOn(partOf("notesSlide"))
      .filter((shape) => roleOf(placeholderOf(shape)) === "body")
      .flatMap(paragraphTexts);
    const root = partOf("comments");
    const comments = [...findAll(root, "cm"), ...findAll(root, "reply")].map((each) => {
      const text = findText(each, "text") ?? paragraphTexts(child(each, "txBody")).join(" ");
      return tag("p", comment(this.#authors.get(each.attribs.authorId), escapeHtml(text)));
    });
    return (spoken.length ? tag("p", escapeHtml(`[Speaker's notes: ${spoken.join(" ")}]`)) : "") + comments.join("");
  }
}

/** Each slide that the show holds is a heading and its text. */
export function readPptx(reading: Reading, main: string): ReadDocument {
  const { archive } = reading;
  const [presentation, relationships] = [archive.xml(main), relationshipsOf(archive, main)];
  const writer = new SlideWriter(reading, presentation, relationships);
  const slides = children(child(presentation, "sldIdLst"), "sldId").flatMap(({ attribs }, index) => {
    const id = Object.entries(attribs).find(([key]) => key.endsWith(":id"))?.[1];
    const part = relationships.get(id)?.target ?? `for slide ${index + 1}`;
    const slide = archive.xml(part);
    return isOn(attribute(slide, "show") ?? "1") ? writer.html(slide, index + 1, relationshipsOf(archive, part)) : [];
  });
  return { html: slides.join(""), ...propertiesOf(archive, slides.length) };
}
