import { CsvError, type Options, parse } from "csv-parse/sync";
import { FetchError, reasonOf } from "../errors.ts";
import type { Block } from "../markdown/blocks.ts";
import { Line } from "../markdown/line.ts";
import { rowBlocks, textCell } from "../markdown/tables.ts";

/** Where two fit equally, the earlier wins: a comma is the likelier to be part of a value. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_ROWS = 100;
const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_empty_values: true,
  skip_empty_lines: true,
  ltrim: true,
};

/** The number of rows that it splits into the most usual number of fields. A quote inside a field speaks against it. */
function fitOf(text: string, delimiter: string): number {
  try {
    const counts = new Map<number, number>();
    for (const row of parse(text, { ...LENIENT, delimiter, to: SAMPLE_ROWS })) {
      const fit = row.some((field) => /^[^"]*[,;\t]"[^"]*$/.test(field)) ? 0.5 : 1;
      if (row.length > 1) counts.set(row.length, (counts.get(row.length) ?? 0) + fit);
    }
    return Math.max(0, ...counts.values());
  } catch {
    return 0;
  }
}

function delimiterOf(text: string): string {
  const sample = text.slice(0, 1 << 20);
  const fits = DELIMITERS.map((delimiter) => fitOf(sample, delimiter));
  const best = Math.max(...fits);
  return best ? (DELIMITERS[fits.indexOf(best)] ?? ",") : ",";
}

function rowsOf(text: string): string[][] {
  // Excel names its separator on a line of its own.
  const [line = "", declared] = /^"?sep=(.)"?[\r\n]+/i.exec(text) ?? [];
  const data = text.slice(line.length).replace(/^```\w*\r?\n(.*)```\s*$/s, "$1");
  try {
    return parse(data, { ...LENIENT, delimiter: declared ?? delimiterOf(data) });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause =
      error.code === "CSV_QUOTE_NOT_CLOSED"
        ? `a quote in row ${Number(error.records) + 1} is never closed`
        : reasonOf(error);
    throw new FetchError(
      "bad_input",
      `The table cannot be read: ${cause}.`,
      "Mend that row, or read the file in the format text.",
    );
  }
}

/** Exports often begin with a title or a few facts, in rows far shorter than the table's. */
function headerIndexOf(rows: readonly string[][]): number {
  const widths = rows.slice(0, SAMPLE_ROWS).map((row) => row.length);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length * 0.75)] ?? 0;
  return Math.max(
    0,
    widths.findIndex((width) => width > usual / 2),
  );
}

export function csvBlocks(text: string): Block[] {
  const rows = rowsOf(text);
  for (const row of rows) while (row.length > 1 && !row.at(-1)?.trim()) row.pop();
  const preamble = rows.splice(0, headerIndexOf(rows)).map((row) => {
    const line = new Line();
    line.text(row.join(" | "));
    return line.take() ?? [];
  });
  return [...preamble.flat(), ...rowBlocks(rows.shift() ?? [], rows, textCell)];
}
