// Telling which rows of two readings are the same ones. Their text alone cannot, for rows may repeat.
import type { Row, Sheet } from "./page/sheet.ts";

/** Rows that lie further apart than this, and than three of themselves, are not neighbours. */
const WIDEST_GAP = 200;
/** Less room than this, and than three rows, is a margin. */
const LEAST_ROOM = 100;

export const textOf = ({ cells }: Row): string => JSON.stringify(cells);
export const heightOf = ({ top, bottom }: Row): number => bottom - top;

export function typicalHeight(rows: Row[]): number {
  return rows.map(heightOf).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
}

/** The least empty room that stands for rows. */
export function leastRoom({ rows, inDocument, y }: Sheet): number {
  return inDocument ? y.size : Math.max(LEAST_ROOM, 3 * typicalHeight(rows));
}

/** Whether a list has drawn only the rows around the view. */
export function isVirtual(sheet: Sheet): boolean {
  const { room, rows, y, inDocument } = sheet;
  if (!room || y.total <= y.size + 1 || rows.length === 0) return false;
  // A box that holds nothing but rows scrolls for a few missing ones too.
  const lacksRows = !inDocument && (sheet.promised ?? 0) > rows.length;
  const least = lacksRows ? typicalHeight(rows) / 2 : inDocument ? y.size : 2 * typicalHeight(rows);
  return Math.max(room.above - (lacksRows || inDocument ? 0 : LEAST_ROOM), room.below) > least;
}

function follows(row: Row, before: Row): boolean {
  const isNear = row.top - before.bottom < Math.max(WIDEST_GAP, 3 * heightOf(before));
  if (row.index === undefined || before.index === undefined) return isNear;
  // A group's heading may have a number, and yet not be one of the rows.
  return row.index === before.index + 1 || (isNear && row.index === before.index + 2);
}

/** The stretch of rows in view, without those that are pinned, kept for their focus, or still to be loaded out of view. */
export function rowsAround({ rows, y }: Sheet): Row[] {
  const shows = (row: Row): number => Math.max(0, Math.min(row.bottom, y.at + y.size) - Math.max(row.top, y.at));
  const stretches: Row[][] = [[]];
  for (const row of rows) {
    const last = stretches.at(-1)?.at(-1);
    const isUnloaded = row.pending && shows(row) < heightOf(row) / 2;
    if (isUnloaded || (last && !follows(row, last))) stretches.push([]);
    if (!isUnloaded) stretches.at(-1)?.push(row);
  }
  const weight = (stretch: Row[]): number => stretch.reduce((sum, row) => sum + shows(row) + 1, 0);
  return stretches.reduce((best, stretch) => (weight(stretch) > weight(best) ? stretch : best));
}

const agree = (a: Row, b: Row): boolean =>
  Object.entries(a.cells).every(([column, text]) => (b.cells[column] ?? text) === text);

/** Where a row of an earlier reading is among these, or -1. */
export function placeOf(earlier: Row, rows: Row[]): number {
  if (earlier.index !== undefined) return rows.findIndex(({ index }) => index === earlier.index);
  const isThere = (row: Row): boolean =>
    Math.abs(row.top - earlier.top) < Math.min(heightOf(earlier), heightOf(row)) / 2;
  const exact = rows.findLastIndex((row) => isThere(row) && agree(row, earlier));
  if (exact >= 0) return exact;
  // A list that measures its rows as they come shifts them, and a live one changes their text.
  const [alike, another] = rows.filter((row) => textOf(row) === textOf(earlier));
  return alike && !another ? rows.indexOf(alike) : rows.findLastIndex(isThere);
}
