import type { Element } from "domhandler";
import { brief, type ReadDocument } from "../../content.ts";
import { childElements, escapeHtml, textOf } from "../../markdown/dom.ts";
import { comment, margins, tag } from "../common/html.ts";
import type { Reading } from "../common/reading.ts";
import { cellName, cellText, type Row, Workbook } from "../common/workbook.ts";
import { attribute, child, children, findAll, findText, isOn } from "../common/xml.ts";
import { graphicHtml, type Place, paragraphTexts, pictureHtml } from "./graphics.ts";
import { builtInFormat, formatted } from "./number-formats.ts";
import { chosenContent, propertiesOf, type Relationships, relationshipsOf, targetOf } from "./package.ts";

const MAX_COLUMNS = 16_384;
const MS_IN_DAY = 86_400_000;
const DAYS_FROM_1900_TO_1970 = 25_569;

interface Shared {
  strings: string[];
  /** The number format of each cell style: its id, and its code if the workbook defines it. */
  formats: { id: string; code: string | undefined }[];
  startsIn1904: boolean;
}

/** Without the phonetic guides, which are in `rPh`. Raised runs are marked. */
function stringOf(item: Element | undefined): string {
  const runText = (run: Element): string => {
    const text = findText(run, "t") ?? "";
    return child(run, "rPr", "vertAlign")?.attribs.val === "superscript" && /^[-−(]?\d/.test(text) ? `^${text}` : text;
  };
  const texts = (item ? childElements(item) : []).map((part) =>
    part.name === "r" ? runText(part) : part.name === "t" ? textOf(part) : "",
  );
  return cellText(
    texts.join("").replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
  );
}

function sharedOf({ archive }: Reading, root: Element, relationships: Relationships): Shared {
  const strings: string[] = [];
  const part = targetOf(relationships, "sharedStrings") ?? "xl/sharedStrings.xml";
  if (archive.has(part)) archive.xml(part, (element) => element.name === "si" && strings.push(stringOf(element)) > 0);
  const styles = archive.optionalXml(targetOf(relationships, "styles"));
  const codes = new Map(
    children(child(styles, "numFmts"), "numFmt").map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
  );
  const formats = children(child(styles, "cellXfs"), "xf").map(({ attribs: { numFmtId: id = "0" } }) => ({
    id,
    code: codes.get(id),
  }));
  return { strings, formats, startsIn1904: isOn(child(root, "workbookPr")?.attribs.date1904) };
}

/** Nothing if the cell has no value at all. */
function shownValue(cell: Element, { strings, formats, startsIn1904 }: Shared): string | undefined {
  const { t: type = "n", s: style = "0" } = cell.attribs;
  const { id = "0", code } = formats[Number(style)] ?? {};
  if (code === ";;;") return "";
  if (type === "inlineStr") return stringOf(child(cell, "is"));
  const stored = child(cell, "v");
  const value = stored && textOf(stored);
  if (!value) return type === "str" ? value : undefined;
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return isOn(value) ? "TRUE" : "FALSE";
  const number =
    type === "d" ? Date.parse(value.replace(/(T[\d:.]+)$/, "$1Z")) / MS_IN_DAY + DAYS_FROM_1900_TO_1970 : Number(value);
  const format = code ?? builtInFormat(id, number);
  if ((type !== "n" && !(type === "d" && format)) || !Number.isFinite(number)) return cellText(value);
  return cellText(formatted(number, format, startsIn1904 && type === "n"));
}

function columnOf(reference: string | undefined = ""): number | undefined {
  let column = 0;
  for (let at = 0; at < 3 && reference.charCodeAt(at) > 64; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column ? column - 1 : undefined;
}

const isCollapsed = ({ attribs }: Element): boolean =>
  isOn(attribs.hidden) || Number(attribs.ht ?? attribs.width ?? 1) === 0;

function readCells(reading: Reading, part: string, name: string, shared: Shared): { rows: Row[]; sheet: Element } {
  const hiddenColumns = new Uint8Array(MAX_COLUMNS);
  const rows: Row[] = [];
  let number = -1;
  const withoutValue = (cell: Element, column: number): string => {
    const formula = child(cell, "f");
    if (!formula) return "";
    const what = textOf(formula) ? `the value of =${brief(textOf(formula))}` : "the value of a formula";
    return reading.omissions.mark("formula", cellName(name, column, number), what);
  };
  const sheet = reading.archive.sheetXml(part, (element) => {
    const { attribs } = element;
    if (element.name === "col" && isCollapsed(element))
      hiddenColumns.fill(1, Number(attribs.min) - 1, Number(attribs.max));
    if (element.name !== "row") return false;
    number = Number(attribs.r) - 1 || (attribs.r ? 0 : number + 1);
    const row: Row = [];
    let column = -1;
    for (const cell of isCollapsed(element) ? [] : children(element, "c")) {
      column = columnOf(cell.attribs.r) ?? column + 1;
      const text = hiddenColumns[column] ? "" : (shownValue(cell, shared) ?? withoutValue(cell, column));
      if (text) row[column] = text;
    }
    if (row.length) rows.push(row);
    return true;
  });
  return { rows, sheet };
}

/** The charts, text boxes and pictures that float over a sheet. */
function drawingsHtml(parent: Element | undefined, place: Place, reading: Reading): string {
  const html = (shape: Element): string => {
    const about = child(childElements(shape)[0], "cNvPr");
    if (isOn(about?.attribs.hidden)) return "";
    if (shape.name === "graphicFrame") return graphicHtml(child(shape, "graphic", "graphicData"), place, reading) ?? "";
    if (shape.name === "pic")
      return tag("p", pictureHtml(about, child(shape, "spPr", "xfrm", "ext"), place.where, reading));
    if (shape.name === "sp")
      return paragraphTexts(child(shape, "txBody"))
        .map((text) => tag("p", escapeHtml(text)))
        .join("");
    return drawingsHtml(shape, place, reading);
  };
  return chosenContent(parent).map(html).join("");
}

function commentsHtml({ archive }: Reading, relationships: Relationships): string {
  const root = archive.optionalXml(targetOf(relationships, "comments"));
  // A thread is repeated here for older programs, under an id in place of its author.
  const authors = findAll(root, "author").map((author) => textOf(author).replace(/^tc=.*/, ""));
  const html = (note: Element): string => {
    const { attribs } = note;
    const own = stringOf(child(note, "text")).replace(/^\[Threaded comment\].*?Comment: /, "");
    return tag("p", `${escapeHtml(attribs.ref ?? "")}${comment(authors[Number(attribs.authorId)], escapeHtml(own))}`);
  };
  return findAll(root, "comment").map(html).join("");
}

/** A header's codes choose a part, a font or a field. */
function marginTexts(sheet: Element, kind: "Header" | "Footer", name: string): string[] {
  const plain = (code: string): string =>
    code.replace(/&(?:"[^"]*"|K[\w+-]{6}|\d+|.)/g, (mark) =>
      mark === "&&" ? "&" : mark === "&A" ? name : /^&[LCR]$/.test(mark) ? " " : "",
    );
  return ["first", "odd", "even"].map((pages) =>
    escapeHtml(plain(findText(child(sheet, "headerFooter"), pages + kind) ?? "")),
  );
}

/** Each shown sheet is a heading and a table, with the values as their formats show them. */
export function readXlsx(reading: Reading, main: string): ReadDocument {
  const { archive, include } = reading;
  const root = archive.xml(main);
  const relationships = relationshipsOf(archive, main);
  const shared = sharedOf(reading, root, relationships);
  const sheets = children(child(root, "sheets"), "sheet").filter(({ attribs }) => !/hidden/i.test(attribs.state ?? ""));
  const workbook = new Workbook(reading.limits);
  for (const entry of sheets) {
    const name = entry.attribs.name ?? "";
    const part = relationships.get(attribute(entry, "id"))?.target ?? `for ${name}`;
    const { rows, sheet } = readCells(reading, part, name, shared);
    const own = relationshipsOf(archive, part);
    const drawing = own.get(attribute(child(sheet, "drawing"), "id") ?? "")?.target;
    const drawings = drawing
      ? drawingsHtml(
          archive.optionalXml(drawing),
          { relationships: relationshipsOf(archive, drawing), where: name },
          reading,
        )
      : "";
    const margin = (kind: "Header" | "Footer"): string =>
      include.includes("headers") ? margins(kind, marginTexts(sheet, kind, name)) : "";
    const comments = include.includes("annotations") ? commentsHtml(reading, own) : "";
    workbook.addSheet(name, rows, margin("Header"), drawings + comments + margin("Footer"));
  }
  return { ...workbook.content(), ...propertiesOf(archive, sheets.length) };
}
