import type { Element } from "domhandler";
import { brief } from "../../content.ts";
import { childElements, escapeHtml, isElement, textOf } from "../../markdown/dom.ts";
import { tag } from "../common/html.ts";
import type { Reading } from "../common/reading.ts";
import { cellName, cellText, type Row, Workbook } from "../common/workbook.ts";
import { attribute, parentName } from "../common/xml.ts";
import type { OdfStyles } from "./styles.ts";
import { count, type OdfWriter } from "./text.ts";

const MAX_COLUMNS = 16_384;
const GROUP = /^table-((header-)?(rows|columns)|(row|column)-group)$/;

/** Takes the columns, rows and sheets of a spreadsheet one by one, while it is parsed. */
export class SheetReader {
  readonly workbook: Workbook;
  sheets = 0;
  readonly #styles: OdfStyles;
  readonly #writer: OdfWriter;
  readonly #reading: Reading;
  readonly #margins: [header: string, footer: string];
  readonly #hiddenColumns = new Uint8Array(MAX_COLUMNS);
  #rows: Row[] = [];
  #floating = "";
  #next = { column: 0, row: 0 };
  #size = 0;

  constructor(styles: OdfStyles, writer: OdfWriter, reading: Reading, margins: [string, string]) {
    this.workbook = new Workbook(reading.limits);
    this.#styles = styles;
    this.#writer = writer;
    this.#reading = reading;
    this.#margins = margins;
  }

  /** Says whether the element was a part of a sheet. */
  take(element: Element): boolean {
    const { name, attribs } = element;
    if (name !== "table-row" && name !== "table-column" && name !== "table" && name !== "shapes") return false;
    let sheet = name === "table" ? element : (element.parent as Element);
    let isHidden = this.#styles.hides(element);
    for (; GROUP.test(sheet.name); sheet = sheet.parent as Element) isHidden ||= this.#styles.hides(sheet);
    if (parentName(sheet) !== "spreadsheet") return false;
    isHidden ||= this.#styles.hides(sheet);
    const sheetName = sheet.attribs["table:name"] ?? "";
    this.#writer.where = sheetName;
    if (name === "table") this.#endSheet(sheetName, isHidden);
    else if (name === "shapes") this.#floating += isHidden ? "" : tag("div", this.#writer.inner(element));
    else if (name === "table-column") {
      const start = this.#next.column;
      this.#next.column += count(attribs["table:number-columns-repeated"]);
      if (isHidden) this.#hiddenColumns.fill(1, start, this.#next.column);
    } else {
      const times = count(attribs["table:number-rows-repeated"]);
      const row = isHidden ? [] : this.#row(element, sheetName);
      // A row can ask to be repeated any number of times.
      this.#size += row.length && times * row.reduce((sum, text = "") => sum + text.length + 3, 0);
      this.workbook.reserve(this.#size);
      for (let time = 0; row.length && time < times; time++) this.#rows.push(row);
      this.#next.row += times;
    }
    return true;
  }

  #endSheet(name: string, isHidden: boolean): void {
    if (!isHidden) {
      this.workbook.addSheet(
        name,
        this.#rows,
        this.sheets ? "" : this.#margins[0],
        this.#floating + (this.sheets ? "" : this.#margins[1]),
      );
      this.sheets++;
    }
    [this.#rows, this.#floating, this.#next, this.#size] = [[], "", { column: 0, row: 0 }, 0];
    this.#hiddenColumns.fill(0);
  }

  #row(element: Element, sheet: string): Row {
    const row: Row = [];
    let start = 0;
    for (const cell of childElements(element)) {
      const end = Math.min(start + count(cell.attribs["table:number-columns-repeated"]), MAX_COLUMNS);
      const isShown = cell.name === "table-cell" && this.#hiddenColumns.subarray(start, end).includes(0);
      const text = isShown ? this.#cell(cell, () => cellName(sheet, start, this.#next.row)) : "";
      for (let column = start; text && column < end; column++) if (!this.#hiddenColumns[column]) row[column] = text;
      start = end;
    }
    return row;
  }

  #cell(cell: Element, nameOf: () => string): string {
    const texts: string[] = [];
    for (const part of childElements(cell)) {
      if (part.name === "p") texts.push(this.#text(part));
      else {
        const html = this.#writer.node(part);
        const name = part.name === "annotation" ? escapeHtml(nameOf().replace(/.*!/, "")) : "";
        this.#floating += html && tag("div", name + html);
      }
    }
    if (texts.length) return cellText(texts.join(" "));
    // Some writers leave it to the reader to format a value, or to work it out.
    const value = ["value", "date-value", "time-value", "boolean-value", "string-value"]
      .map((kind) => cell.attribs[`office:${kind}`])
      .find((each) => each !== undefined);
    const formula = attribute(cell, "formula")?.replace(/^\w*:?=/, "");
    if (value !== undefined || !formula) return cellText(value ?? "");
    return this.#reading.omissions.mark("formula", nameOf(), `the value of =${brief(formula)}`);
  }

  #text(element: Element): string {
    const parts = element.children.map((node) => (isElement(node) ? this.#text(node) : textOf(node)));
    if (/^(s|tab|line-break)$/.test(element.name)) return " ";
    const isRaised =
      element.name === "span" && (this.#styles.emphasis(element).rise ?? 0) > 0 && /^[-−(]?\d/.test(parts[0] ?? "");
    return (isRaised ? "^" : "") + parts.join("");
  }
}
