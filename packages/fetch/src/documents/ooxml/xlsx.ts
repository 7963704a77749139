import type { Element } from "domhandler";
import { format } from "numfmt";
import type { ReadDocument } from "../../content.ts";
import type { Limits } from "../../limits.ts";
import { childElements, escapeHtml, textOf } from "../../markdown/dom.ts";
import type { Archive } from "../common/archive.ts";
import { child, children, isOn, sheetTable, tag } from "../common/xml.ts";
import { propertiesOf, relationshipsOf, targetOf } from "./package.ts";

/** The formats that a workbook names by number alone. Dates, which follow the reader's country, come out as ISO. */
const BUILT_IN: Record<string, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  14: "yyyy-mm-dd",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "yyyy-mm-dd h:mm",
  45: "mm:ss",
  46: "[h]:mm:ss",
};
const DAYS_FROM_1900_TO_1904 = 1462;
const MAX_COLUMNS = 16_384;

interface Workbook {
  strings: string[];
  /** The number format of each cell style. */
  formats: (string | undefined)[];
  startsIn1904: boolean;
}

/** Without the phonetic guides, which are in `rPh`. */
function stringOf(item: Element | undefined): string {
  const runs = item ? childElements(item).map((part) => (part.name === "r" ? child(part, "t") : part)) : [];
  const text = runs.map((run) => (run?.name === "t" ? textOf(run) : "")).join("");
  return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function formatsOf(styles: Element | undefined): (string | undefined)[] {
  const own = children(child(styles, "numFmts"), "numFmt").map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]);
  const codes = { ...BUILT_IN, ...Object.fromEntries(own) };
  return children(child(styles, "cellXfs"), "xf").map(({ attribs }) => codes[attribs.numFmtId ?? ""]);
}

function shownValue(cell: Element, workbook: Workbook): string {
  const { t: type = "n", s: style = "0" } = cell.attribs;
  if (type === "inlineStr") return stringOf(child(cell, "is"));
  const value = children(cell, "v").map(textOf).join("");
  if (!value) return "";
  if (type === "s") return workbook.strings[Number(value)] ?? "";
  if (type === "b") return isOn(value) ? "TRUE" : "FALSE";
  if (type !== "n") return value;
  const code = workbook.formats[Number(style)];
  if (!code || /^general$/i.test(code)) return String(Number(Number(value).toPrecision(15)));
  const shift = workbook.startsIn1904 && /yy|dd|mmm/i.test(code) ? DAYS_FROM_1900_TO_1904 : 0;
  return format(code, Number(value) + shift, { throws: false, invalid: value, nbsp: false }).trim();
}

function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? "")?.[0];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) : undefined;
}

function rowsOf(sheet: Element, workbook: Workbook): Map<number, string>[] {
  const hiddenColumns = new Uint8Array(MAX_COLUMNS + 1);
  for (const { attribs } of children(child(sheet, "cols"), "col")) {
    if (isOn(attribs.hidden)) hiddenColumns.fill(1, Number(attribs.min), Number(attribs.max) + 1);
  }
  const rows = children(child(sheet, "sheetData"), "row").filter((row) => !isOn(row.attribs.hidden));
  return rows.map((row) => {
    const cells = new Map<number, string>();
    let column = 0;
    for (const cell of children(row, "c")) {
      column = columnOf(cell.attribs.r) ?? column + 1;
      const value = hiddenColumns[column] ? "" : shownValue(cell, workbook);
      if (value) cells.set(column, cell.attribs.t === "s" ? value : escapeHtml(value));
    }
    return cells;
  });
}

/** Each shown sheet is a heading and a table, with the values as their formats show them. */
export function readXlsx(archive: Archive, main: string, limits: Limits): ReadDocument {
  const root = archive.xml(main);
  const relationships = relationshipsOf(archive, main);
  const workbook = {
    // Escaped once here, since any number of cells can share one long string.
    strings: children(archive.optionalXml(targetOf(relationships, "sharedStrings")), "si").map((item) =>
      escapeHtml(stringOf(item)),
    ),
    formats: formatsOf(archive.optionalXml(targetOf(relationships, "styles"))),
    startsIn1904: isOn(child(root, "workbookPr")?.attribs.date1904),
  };
  const sheets = children(child(root, "sheets"), "sheet").filter(({ attribs }) => !/hidden/i.test(attribs.state ?? ""));
  let html = "";
  for (const { attribs } of sheets) {
    const rows = rowsOf(archive.xml(relationships.get(attribs["r:id"])?.target ?? `for ${attribs.name}`), workbook);
    html += tag("h2", escapeHtml(attribs.name ?? ""));
    html += sheetTable(rows, (bytes) => limits.checkSize(html.length + bytes, "The workbook's text"));
  }
  return { html, ...propertiesOf(archive, sheets.length) };
}
