import type { Element } from "domhandler";
import { brief, metadataOf, type ReadDocument } from "../../content.ts";
import { descendants, textOf } from "../../markdown/dom.ts";
import { encrypted, unreadable } from "../common/failures.ts";
import { margins, tag } from "../common/html.ts";
import type { Reading } from "../common/reading.ts";
import { child, findAll, findText, parentName } from "../common/xml.ts";
import { SheetReader } from "./sheets.ts";
import { OdfStyles } from "./styles.ts";
import { OdfWriter } from "./text.ts";

/** The headers and the footers of the page styles, which have automatic styles of their own. */
function marginsOf(root: Element | undefined, reading: Reading): [string, string] {
  const master = child(root, "master-styles");
  if (!master || !reading.include.includes("headers")) return ["", ""];
  const writer = new OdfWriter(
    new OdfStyles().add(child(root, "styles")).add(child(root, "automatic-styles")),
    reading,
  );
  const shown = descendants(master).filter(
    (part) => parentName(part) === "master-page" && part.attribs["style:display"] !== "false",
  );
  const htmlOf = (name: string): string[] =>
    shown.filter((part) => part.name.startsWith(name)).map((part) => writer.inner(part));
  return [margins("Header", htmlOf("header")), margins("Footer", htmlOf("footer"))];
}

export function readOdf(reading: Reading): ReadDocument {
  const { archive } = reading;
  if (findAll(archive.optionalXml("META-INF/manifest.xml"), "encryption-data").length) throw encrypted();
  const shared = archive.optionalXml("styles.xml");
  const styles = new OdfStyles().add(child(shared, "styles"));
  const [header, footer] = marginsOf(shared, reading);
  const writer = new OdfWriter(styles, reading);
  const sheets = new SheetReader(styles, writer, reading, [header, footer]);
  let html = "";
  const consume = (element: Element): boolean => {
    if (element.name === "automatic-styles") styles.add(element);
    const isBlock =
      /^(text|presentation|drawing)$/.test(parentName(element) ?? "") &&
      parentName(element.parent as Element) === "body";
    if (isBlock) html += writer.node(element);
    return isBlock || sheets.take(element);
  };
  const isSpreadsheet = archive.has("mimetype") && archive.text("mimetype").includes("spreadsheet");
  const body = child(
    isSpreadsheet ? archive.sheetXml("content.xml", consume) : archive.xml("content.xml", consume),
    "body",
  );
  if (!body) throw unreadable("it has no body");
  const notes = tag("ol", writer.notes.map((note) => tag("li", note)).join(""));
  const meta = archive.optionalXml("meta.xml");
  return {
    ...(child(body, "spreadsheet")
      ? sheets.workbook.content()
      : { html: header + html.replace(/<\/pre>\s*<pre>/g, "\n") + notes + footer }),
    title: brief(findText(meta, "title")),
    metadata: metadataOf({
      description: findText(meta, "description") || findText(meta, "subject"),
      author: findText(meta, "initial-creator") || findText(meta, "creator"),
      language: findText(meta, "language"),
      keywords: findAll(meta, "keyword").map(textOf).join(", "),
      published: findText(meta, "creation-date"),
      modified: findText(meta, "date"),
      pages: writer.slides + sheets.sheets,
    }),
  };
}
