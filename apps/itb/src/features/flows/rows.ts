// The rows of a CSV file, as spreadsheets save it, as the values of a flow's variables.
import { type Info, parse } from "csv-parse/sync";
import { ItbError } from "../../protocol/errors.ts";
import type { Values } from "./model/variables.ts";

export interface Row {
  /** Where it ends in the file, from 1. */
  line: number;
  values: Values;
}

const MOST_ROWS = 10_000;
const SEPARATORS = [",", ";", "\t", "|"];
/** A title or a note may stand above the header. */
const MOST_LINES_ABOVE = 20;

const TOTAL = /^(grand |sub)?(total|sum)s?:?$/i;

const keyOf = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");
const isBlank = (cell: string): boolean => cell.trim() === "";

function recordsOf(text: string, delimiter: string, isProbe = false): { record: string[]; info: Info }[] {
  const options = { delimiter, record_delimiter: ["\r\n", "\n", "\r"], info: true, relax_column_count: true };
  const probing = isProbe
    ? { to: MOST_LINES_ABOVE, relax_quotes: true, skip_records_with_error: true }
    : { to: MOST_ROWS * 10 };
  return parse(text, { ...options, ...probing, trim: true }) as never;
}

/** The separator is the one under which a line names the most variables. */
function findHeader(
  text: string,
  needed: string[],
): { separator: string; index: number; cells: string[]; named: number } {
  const lines = SEPARATORS.flatMap((separator) =>
    recordsOf(text, separator, true).map(({ record: cells }, index) => {
      const named = needed.filter((name) => cells.some((cell) => keyOf(cell) === keyOf(name))).length;
      return { separator, index, cells, named };
    }),
  ).filter(({ cells }) => !cells.every(isBlank));
  const best = lines.sort((a, b) => b.named - a.named || a.index - b.index || b.cells.length - a.cells.length)[0];
  return best ?? { separator: ",", index: 0, cells: [], named: 0 };
}

/** `needed` must each have a column. A cell stays the text that it is, but for spaces around one without quotes. */
export function readRows(bytes: Uint8Array, file: string, needed: string[]): Row[] {
  const bad = (why: string, hint: string): ItbError => new ItbError("bad_input", `${file} ${why}`, hint);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw bad("is not text in UTF-8.", 'Save it as "CSV UTF-8".');
  }
  const { separator, index, cells: header } = findHeader(text, needed);
  if (header.length === 0) throw bad("is empty.", "Give it a header, and a row for each run.");
  const columns = needed.map((name) => {
    const places = header.flatMap((cell, at) => (keyOf(cell) === keyOf(name) ? at : []));
    if (places.length > 1) throw bad(`has the column "${name}" twice.`, "Rename one of them.");
    if (places[0] !== undefined) return [name, places[0]] as const;
    const message = `${file} has no column "${name}". Its header has: ${header.join(", ").slice(0, 200)}.`;
    throw new ItbError("usage", message, `Add the column, or give --var ${name}=VALUE.`);
  });
  let records: ReturnType<typeof recordsOf>;
  try {
    records = recordsOf(text, separator).slice(index + 1);
  } catch (error) {
    throw bad(
      `is not well-formed CSV: ${(error as Error).message}.`,
      "Put such a cell in quotes, and double each quote in it.",
    );
  }
  const isHeader = (record: string[]): boolean => record.join() === header.join();
  const rows = records.filter(({ record }) => !record.every(isBlank) && !isHeader(record));
  if (rows.length === 0) throw bad("has no rows under its header.", "Add a row for each run.");
  if (rows.length > MOST_ROWS) throw new ItbError("too_large", `${file} has more than ${MOST_ROWS} rows.`, "Split it.");
  return rows.map(({ record, info: { lines: line } }) => {
    if (!record.slice(header.length).every(isBlank) || columns.some(([, at]) => at >= record.length)) {
      const hint = `Put a cell that holds ${JSON.stringify(separator)} in quotes, and take notes and totals out.`;
      throw bad(`has ${record.length} cells in line ${line}, and ${header.length} in its header.`, hint);
    }
    const isTotal = record === rows.at(-1)?.record && TOTAL.test(record.find((cell) => !isBlank(cell)) ?? "");
    if (isTotal || (columns.length > 0 && columns.every(([, at]) => isBlank(record[at] as string))))
      throw bad(`has ${isTotal ? "a total" : "no value for any variable"} in line ${line}.`, "Take that line out.");
    return { line, values: new Map(columns.map(([name, at]) => [name, record[at] as string])) };
  });
}
