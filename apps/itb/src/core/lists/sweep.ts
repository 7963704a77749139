// Where to scroll a list sideways, so that all its columns are seen.
import type { Axis, Row, Sheet } from "./page/sheet.ts";

/** The share of its width by which a list is scrolled. Pinned columns hide some of the rest. */
const STEP = 0.6;

export function evenStops({ size, total }: Axis): number[] {
  const end = total - size;
  const count = size > 0 ? Math.ceil(end / (size * STEP)) : 0;
  return count > 0 ? Array.from({ length: count + 1 }, (_, index) => (end * index) / count) : [];
}

/** Without the one where it is, and from the nearer side on, so that no way back is needed. */
export function routeThrough(stops: number[], { at, size, total }: Axis): number[] {
  const others = stops.filter((left) => Math.abs(left - at) > 1);
  return at > (total - size) / 2 ? others.reverse() : others;
}

function sameRowIn(rows: Row[], row: Row): Row | undefined {
  const [same, another] = rows.filter((other) =>
    row.index === undefined ? Math.abs(other.top - row.top) < 2 : other.index === row.index,
  );
  return another ? undefined : same;
}

/** The rows with the cells of another reading. A cell that was cut off at the edge gives way to the whole one. */
export function widen(rows: Row[], further: Row[]): Row[] {
  return rows.map((row) => {
    const other = sameRowIn(further, row);
    if (!other) return row;
    const longer = Object.entries(other.cells).filter(
      ([column, text]) => text.length > (row.cells[column]?.length ?? 0),
    );
    const urls = (row.urls ?? other.urls) && { ...row.urls, ...other.urls };
    return {
      ...row,
      cells: { ...row.cells, ...Object.fromEntries(longer) },
      urls,
      pending: row.pending && other.pending,
    };
  });
}

/** Of the places that were tried, those that are needed: none, if each of them showed all. */
export function neededStops(tried: Sheet[], rows: Row[]): number[] {
  const keys = new Set(
    tried.flatMap(({ columns }) =>
      columns.filter(({ key, name }) => name || rows.some(({ cells }) => cells[key])).map(({ key }) => key),
    ),
  );
  const showsWhole = (sheet: Sheet, key: string): boolean =>
    rows.some(({ cells }) => cells[key])
      ? rows.every((row) => sameRowIn(sheet.rows, row)?.cells[key] === row.cells[key])
      : sheet.columns.some((column) => column.key === key && column.name);
  const cover = (sheets: Sheet[]): boolean => [...keys].every((key) => sheets.some((sheet) => showsWhole(sheet, key)));
  if (tried.every((sheet) => cover([sheet]))) return [];
  let kept = tried;
  for (const sheet of tried) {
    const rest = kept.filter((other) => other !== sheet);
    if (rest.length > 1 && cover(rest)) kept = rest;
  }
  return kept.map(({ x }) => x?.at ?? 0).sort((a, b) => a - b);
}
