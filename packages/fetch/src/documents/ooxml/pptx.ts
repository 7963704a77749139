import type { Element } from "domhandler";
import type { ReadDocument } from "../../content.ts";
import { childElements, escapeHtml, textOf } from "../../markdown/dom.ts";
import type { Archive } from "../common/archive.ts";
import { child, children, findAll, isOn, link, tag } from "../common/xml.ts";
import { propertiesOf, type Relationship, relationshipsOf } from "./package.ts";

type Relationships = Map<string | undefined, Relationship>;

function runHtml(run: Element, relationships: Relationships): string {
  if (run.name === "br") return "<br>";
  const properties = child(run, "rPr");
  // Sizes are in hundredths of a point.
  if (Number(properties?.attribs.sz) < 200 || child(properties, "noFill")) return "";
  let html = escapeHtml(children(run, "t").map(textOf).join(""));
  if (isOn(properties?.attribs.b)) html = tag("b", html);
  if (isOn(properties?.attribs.i)) html = tag("i", html);
  if (Number(properties?.attribs.baseline) > 0) html = tag("sup", html);
  const target = relationships.get(child(properties, "hlinkClick")?.attribs["r:id"]);
  return link(target?.type === "hyperlink" ? target.target : undefined, html);
}

/** `bulleted` is whether paragraphs that say nothing of bullets have one, as in a slide's body. */
function textHtml(body: Element | undefined, relationships: Relationships, bulleted: boolean): string {
  const lists: string[] = [];
  let html = "";
  const closeTo = (depth: number): void => {
    while (lists.length > depth) html += `</li></${lists.pop()}>`;
  };
  for (const paragraph of children(body, "p")) {
    const text = childElements(paragraph)
      .map((run) => runHtml(run, relationships))
      .join("");
    const properties = child(paragraph, "pPr");
    const isListed = child(properties, "buChar") || (bulleted && !child(properties, "buNone"));
    const list = child(properties, "buAutoNum") ? "ol" : isListed ? "ul" : undefined;
    const depth = list ? Math.min(Number(properties?.attribs.lvl) || 0, lists.length) + 1 : 0;
    closeTo(lists[depth - 1] === list ? depth : Math.max(0, depth - 1));
    if (list && lists.length < depth) html += `<${lists[lists.push(list) - 1]}>`;
    html += list ? `<li>${text}` : tag("p", text);
  }
  closeTo(0);
  return html;
}

function tableHtml(table: Element, relationships: Relationships): string {
  const hasHeader = isOn(child(table, "tblPr")?.attribs.firstRow);
  const rows = children(table, "tr").map((row, index) => {
    const name = hasHeader && index === 0 ? "th" : "td";
    return tag(
      "tr",
      children(row, "tc")
        .map((cell) => tag(name, textHtml(child(cell, "txBody"), relationships, false)))
        .join(""),
    );
  });
  return tag("table", rows.join(""));
}

function shapesOf(group: Element | undefined): Element[] {
  return (group ? childElements(group) : []).flatMap((shape) => {
    if (isOn(child(childElements(shape)[0], "cNvPr")?.attribs.hidden)) return [];
    if (shape.name === "AlternateContent") return shapesOf(childElements(shape)[0]);
    return shape.name === "grpSp" ? shapesOf(shape) : [shape];
  });
}

function slideHtml(slide: Element, number: number, relationships: Relationships): string {
  let title = "";
  let body = "";
  for (const shape of shapesOf(child(slide, "cSld", "spTree"))) {
    const placeholder = child(shape, "nvSpPr", "nvPr", "ph");
    const role = placeholder && (placeholder.attribs.type ?? "body");
    if (role === "sldNum") continue;
    const text = textHtml(child(shape, "txBody"), relationships, role === "body" || role === "obj");
    if (role === "title" || role === "ctrTitle") title += text;
    else
      body +=
        text +
        findAll(shape, "tbl")
          .map((table) => tableHtml(table, relationships))
          .join("");
  }
  return tag("h2", title || `Slide ${number}`) + body;
}

/** Each slide that the show holds is a heading and its text. The speaker's notes are not shown, and left out. */
export function readPptx(archive: Archive, main: string): ReadDocument {
  const relationships = relationshipsOf(archive, main);
  const slides = children(child(archive.xml(main), "sldIdLst"), "sldId").flatMap(({ attribs }, index) => {
    const part = relationships.get(attribs["r:id"])?.target ?? `for slide ${index + 1}`;
    const slide = archive.xml(part);
    return isOn(slide.attribs.show ?? "1") ? slideHtml(slide, index + 1, relationshipsOf(archive, part)) : [];
  });
  return { html: slides.join(""), ...propertiesOf(archive, slides.length) };
}
