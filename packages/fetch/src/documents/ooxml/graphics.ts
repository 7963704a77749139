import type { Element } from "domhandler";
import { brief } from "../../content.ts";
import { escapeHtml, textOf } from "../../markdown/dom.ts";
import { tag } from "../common/html.ts";
import { MIN_PICTURE_AREA, type Reading } from "../common/reading.ts";
import { attribute, child, findAll } from "../common/xml.ts";
import { chartHtml } from "./charts.ts";
import type { Relationships } from "./package.ts";

const UNITS_IN_CM = 360_000;

/** Where a drawing lies. `where` is for the list of omissions. */
export interface Place {
  relationships: Relationships;
  where: string;
}

/** A picture's own description, and a mark if it is large enough to hold something that matters. */
export function pictureHtml(
  about: Element | undefined,
  size: Element | undefined,
  where: string,
  { omissions }: Reading,
): string {
  const alt = brief(about?.attribs.descr || about?.attribs.title);
  const area = (Number(size?.attribs.cx) * Number(size?.attribs.cy)) / UNITS_IN_CM ** 2;
  const mark = area >= MIN_PICTURE_AREA ? ` ${omissions.html("picture", where, "a picture")} ` : "";
  return (alt && `<img alt="${escapeHtml(alt)}">`) + mark;
}

export function paragraphTexts(body: Element | undefined): string[] {
  return findAll(body, "p")
    .map((paragraph) => findAll(paragraph, "t").map(textOf).join(""))
    .filter(Boolean);
}

/** A chart, a diagram or an embedded object, which are the same in Word, Excel and PowerPoint; else nothing. */
export function graphicHtml(
  data: Element | undefined,
  { relationships, where }: Place,
  reading: Reading,
): string | undefined {
  const { archive, omissions } = reading;
  const partOf = (id: string | undefined): Element | undefined => archive.optionalXml(relationships.get(id)?.target);
  const chart = child(data, "chart");
  if (chart) return chartHtml(partOf(attribute(chart, "id"))) ?? tag("p", omissions.html("chart", where, "a chart"));
  const diagram = child(data, "relIds");
  if (diagram) {
    const items = paragraphTexts(partOf(attribute(diagram, "dm"))).map((text) => tag("li", escapeHtml(text)));
    return items.length ? tag("ul", items.join("")) : tag("p", omissions.html("diagram", where, "a diagram"));
  }
  return data?.attribs.uri?.endsWith("/ole")
    ? tag("p", omissions.html("object", where, "an embedded object"))
    : undefined;
}
