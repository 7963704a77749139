import { stringify } from "csv-stringify/sync";
import type { Table } from "./table.ts";

export const FORMATS = ["csv", "json", "markdown"] as const;
export type Format = (typeof FORMATS)[number];

const RUNS_AS_FORMULA = /^[=+\-@＝＋－＠]/;
/** A signed figure, or a lone dash, runs nothing. The library's own escape would make text of both. */
const IS_FIGURE = /^[+-][$€£¥]?[\d.,]*(e[+-]?\d+)? ?[%$€£¥]?$/i;

const inert = (text: string): string => (RUNS_AS_FORMULA.test(text) && !IS_FIGURE.test(text) ? `'${text}` : text);
const markdownRow = (cells: string[]): string =>
  `| ${cells.map((text) => text.replace(/[\\|<[\]`*_~&]/g, "\\$&")).join(" | ")} |\n`;

const WRITERS: Record<Format, (table: Table) => string> = {
  // Where a spreadsheet splits at semicolons, what follows one would begin a cell.
  csv: ({ columns, rows }) =>
    stringify(
      [columns, ...rows].map((row) => row.map(inert)),
      { quoted_match: /;/ },
    ),
  json({ columns, rows }) {
    // Not through an object, which would put columns with a number for a name first.
    const record = (row: string[]): string =>
      `{${row.map((text, place) => `${JSON.stringify(columns[place])}:${JSON.stringify(text)}`).join()}}`;
    return `[${rows.map(record).join(",\n")}]\n`;
  },
  markdown: ({ columns, rows }) => [columns, columns.map(() => "---"), ...rows].map(markdownRow).join(""),
};

export const formatTable = (table: Table, format: Format): string => WRITERS[format](table);

export function formatOfFile(path = ""): Format {
  return /\.json$/i.test(path) ? "json" : /\.(md|markdown)$/i.test(path) ? "markdown" : "csv";
}

/** How many of the rows fit into a text of this length. */
export function rowsWithin(table: Table, format: Format, maxChars: number): number {
  let [fits, tooMany] = [0, Math.min(table.rows.length, maxChars) + 1];
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    if (formatTable({ ...table, rows: table.rows.slice(0, count) }, format).length <= maxChars) fits = count;
    else tooMany = count;
  }
  return fits;
}
