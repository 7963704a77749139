import type { AnyNode, Element } from "domhandler";
import { brief } from "../../content.ts";
import { escapeHtml, isElement, textOf } from "../../markdown/dom.ts";
import { resolvePart } from "../common/archive.ts";
import { tag, textTable } from "../common/html.ts";
import { MIN_PICTURE_AREA, type Reading } from "../common/reading.ts";
import { child, children, findAll, findText } from "../common/xml.ts";

const CM_IN_UNIT: Record<string, number> = { cm: 1, mm: 0.1, in: 2.54, pt: 2.54 / 72 };

function centimetres(length = ""): number {
  return Number.parseFloat(length) * (CM_IN_UNIT[length.slice(-2)] ?? 0);
}

/** Only MathML's own elements pass, so that an equation cannot bring markup of its own. */
function mathHtml(node: AnyNode): string {
  if (!isElement(node)) return escapeHtml(textOf(node).trim());
  const html = node.name.startsWith("annotation") ? "" : node.children.map(mathHtml).join("");
  return /^m(ath|row|[ino]|text|frac|sqrt|root|su[bp]|subsup|under|over|underover|table|t[rd]|fenced)$/.test(node.name)
    ? tag(node.name, html)
    : node.name === "mstyle"
      ? tag("mrow", html)
      : html;
}

/** A chart keeps its data in a table of its own. */
function chartHtml(chart: Element): string | undefined {
  const cellOf = (cell: Element): string =>
    children(cell, "p")
      .map(textOf)
      .join(" ")
      .replace(/^-?(nan|1\.#NAN)$/i, "");
  const rows = findAll(child(chart, "table"), "table-row").map((row) => children(row, "table-cell").map(cellOf));
  const title = findText(child(chart, "title"), "p");
  return rows.length > 1 ? tag("p", escapeHtml(title ? `Chart: ${title}` : "Chart")) + textTable(rows) : undefined;
}

/** The equation, chart, other object or picture in a frame; nothing if it holds text or a table. */
export function objectHtml(frame: Element, where: string, { archive, omissions }: Reading): string | undefined {
  if (child(frame, "text-box") ?? child(frame, "table")) return undefined;
  const object = child(frame, "object") ?? child(frame, "object-ole");
  if (object) {
    const root =
      child(object, "math") ??
      archive.optionalXml(`${resolvePart("", object.attribs["xlink:href"] ?? "none")}/content.xml`);
    const chart = child(root, "body", "chart", "chart");
    if (root?.name === "math") return mathHtml(root);
    if (chart) return chartHtml(chart) ?? ` ${omissions.html("chart", where, "a chart")} `;
    return ` ${omissions.html("object", where, "an embedded object")} `;
  }
  if (!child(frame, "image")) return undefined;
  const alt = brief(findText(frame, "desc") || findText(frame, "title"));
  const area = centimetres(frame.attribs["svg:width"]) * centimetres(frame.attribs["svg:height"]);
  return (
    (alt && `<img alt="${escapeHtml(alt)}">`) +
    (area >= MIN_PICTURE_AREA ? ` ${omissions.html("picture", where, "a picture")} ` : "")
  );
}
