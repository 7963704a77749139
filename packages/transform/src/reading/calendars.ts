// An event says when it is by where it lies, so it is given the header of its column.
import { heightOf, middleOf, widthOf } from "../layout/rect.ts";
import type { Part } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { plainText } from "../scene/text.ts";
import { cut, hasLetters } from "../words.ts";
import { isCell, isColumnHeader } from "./grids.ts";

const LONGEST_HEADER = 40;
/** A cell this high is a column of its own, in which things are placed. */
const COLUMN_HEIGHT = 200;
const DATE = /^\d{4}-\d\d-\d\d$/;

const weekdays = new Map<string, string[]>();

/** The first letters of each day's name, in English and in the page's language. */
function weekdaysIn(language: string): string[] {
  const names = (locale: string): string[] => {
    const format = new Intl.DateTimeFormat(locale, { weekday: "short", timeZone: "UTC" });
    return [1, 2, 3, 4, 5, 6, 7].map((day) =>
      format
        .format(Date.UTC(2024, 0, day))
        .replace(".", "")
        .toLowerCase(),
    );
  };
  if (!weekdays.has(language)) {
    const own = /^(?!en)[a-z]{2,3}$/.test(language) ? names(language) : [];
    weekdays.set(language, [...own, ..."mon tue wed thu fri sat sun".split(" ")]);
  }
  return weekdays.get(language) as string[];
}

function namesDays(scene: Scene, headers: Part[]): boolean {
  const days = weekdaysIn(headers[0]?.root.attribute("lang")?.toLowerCase().split("-")[0] ?? "");
  const dayOf = (header: Part): unknown => {
    const words =
      plainText(scene, header, LONGEST_HEADER)
        .toLowerCase()
        .match(/\p{L}+/gu) ?? [];
    return header.attribute("data-date") ?? days.find((day) => words.some((word) => word.startsWith(day)));
  };
  return new Set(headers.map(dayOf).filter(Boolean)).size >= Math.max(2, headers.length - 1);
}

/** Each line of headers side by side. */
function headerLines(scene: Scene): Part[][] {
  const lines: Part[][] = [];
  for (const part of scene.parts) {
    if (!part.worded || !isColumnHeader(part)) continue;
    const last = lines.at(-1)?.at(-1);
    if (last && Math.abs(last.rect.top - part.rect.top) < 4) lines.at(-1)?.push(part);
    else lines.push([part]);
  }
  return lines.filter((line) => line.length > 1);
}

/** The box around the headers that also holds what lies under them. */
function calendarOf(header: Part): Part | undefined {
  let at = header.parent;
  while (at && at.rect.bottom < header.rect.bottom + COLUMN_HEIGHT / 2) at = at.parent;
  return at && !at.isRoot && at.tag !== "body" ? at : undefined;
}

/** Its controls that have a name, and its innermost placed boxes that have words. */
function eventsIn(part: Part, events: Part[], depth = 0): boolean {
  if (
    !part.worded ||
    depth > 40 ||
    part.figure === "dialog" ||
    isColumnHeader(part) ||
    /^(menu|listbox|tooltip)$/.test(part.role)
  )
    return false;
  if (part.control && !isCell(part) && heightOf(part.rect) < heightOf(part.frame.view)) return events.push(part) > 0;
  let found = false;
  for (const child of part.children) if (child.part && eventsIn(child, events, depth + 1)) found = true;
  return found || (part.outOfFlow && !isCell(part) && part.role !== "row" && !part.pseudo && events.push(part) > 0);
}

function cellAround(part: Part, root: Part): Part | undefined {
  let at = part.parent;
  while (at && at !== root && !isCell(at)) at = at.parent;
  return at === root ? undefined : at;
}

function datedCells(scene: Scene, root: Part): Part[] {
  return scene.parts.filter((part) => root.holds(part) && isCell(part) && DATE.test(part.attribute("data-date") ?? ""));
}

export function nameColumns(scene: Scene): void {
  for (const headers of scene.geometry ? headerLines(scene) : []) {
    const [first] = headers as [Part];
    const root = calendarOf(first);
    if (!root) continue;
    const ofDays = namesDays(scene, headers);
    if (!ofDays && !root.role.endsWith("grid")) continue;
    const found: Part[] = [];
    eventsIn(root, found);
    const dated = ofDays ? datedCells(scene, root) : [];
    const events = found.filter(
      (part) => part.rect.top >= first.rect.top && hasLetters(plainText(scene, part, LONGEST_HEADER)),
    );
    for (const event of events) {
      const cell = cellAround(event, root);
      const isColumn = !!cell && heightOf(cell.rect) >= COLUMN_HEIGHT && isPlaced(event, cell);
      const under = (box: Part): boolean =>
        Math.min(box.rect.right, event.rect.right) - Math.max(box.rect.left, event.rect.left) >
        Math.min(widthOf(box.rect), widthOf(event.rect)) / 2;
      const days = dated
        .filter((day) => under(day) && isAtHeightOf(event, day))
        .map((day) => day.attribute("data-date"));
      const names = headers
        .filter(under)
        .map((header) => cut(plainText(scene, header, LONGEST_HEADER), LONGEST_HEADER));
      // In a row, its cell's place tells the column.
      const needsColumn = isColumn || (ofDays && (!cell || names.length > 1));
      if (names.length === 0 || (!needsColumn && days.length === 0)) continue;
      event.notes = { ...(needsColumn && { column: spanOf(names) }), ...(days.length > 0 && { date: spanOf(days) }) };
      if (!cell && days.length === 0) addDayNumber(scene, event, found, under);
      if (isColumn && cell.parent) cell.parent.cells = null;
    }
  }
}

const spanOf = (names: unknown[]): string => [...new Set([names[0], names.at(-1)])].join(" to ");

const isAtHeightOf = (event: Part, day: Part): boolean =>
  event.rect.top >= day.rect.top - 1 && event.rect.top < day.rect.bottom;

function isPlaced(event: Part, cell: Part): boolean {
  for (let at: Part | undefined = event; at && at !== cell; at = at.parent) if (at.outOfFlow) return true;
  return false;
}

/** In a month, the day is the nearest number above. */
function addDayNumber(scene: Scene, event: Part, others: Part[], under: (box: Part) => boolean): void {
  const isDay = (part: Part): boolean =>
    middleOf(part.rect).y < event.rect.top && under(part) && /^\d\d?$/.test(plainText(scene, part, 3));
  const days = others.filter(isDay);
  const nearest = Math.max(...days.map((day) => day.rect.top));
  const numbers = days.filter((day) => day.rect.top === nearest).map((day) => plainText(scene, day));
  if (numbers.length > 0) event.notes = { ...event.notes, day: spanOf(numbers) };
}
