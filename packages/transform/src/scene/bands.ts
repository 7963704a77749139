import type { Rect } from "../layout/index.ts";
import { isEmpty, overlaps, widthOf } from "../layout/rect.ts";

const BAND = 16;
/** What spans more bands than this is tried against every question. */
const TALL = 512;
/** What is no wider than this is also sorted by its left edge. */
const COLUMN = 32;
const MOST_COLUMNS = 128;
const ANY_HEIGHT = Number.NEGATIVE_INFINITY;

const bandOf = (y: number): number => Math.floor(y / BAND);
const columnOf = (x: number): number => Math.max(0, Math.min(MOST_COLUMNS, Math.floor(x / COLUMN)));

/** Things with their edges in one row of numbers, which is searched far quicker than objects are. */
class Cell<T extends { area: Rect }> {
  private readonly things: T[] = [];
  private readonly edges: number[] = [];

  add(thing: T): void {
    const { left, top, right, bottom } = thing.area;
    this.things.push(thing);
    this.edges.push(left, top, right, bottom);
  }

  /** Adds those that overlap a rectangle and begin no higher than `from`. */
  collect({ left, top, right, bottom }: Rect, from: number, into: T[]): void {
    const { edges, things } = this;
    for (let at = 0; at < edges.length; at += 4) {
      const ownTop = edges[at + 1] as number;
      if (ownTop < from || ownTop >= bottom || (edges[at + 3] as number) <= top) continue;
      if ((edges[at] as number) < right && (edges[at + 2] as number) > left) into.push(things[at >> 2] as T);
    }
  }
}

interface Band<T extends { area: Rect }> {
  wide: Cell<T>;
  narrow: (Cell<T> | undefined)[];
}

/** Finds things by where they lie, in time that does not grow with the size of the page. */
export class Bands<T extends { area: Rect }> {
  private readonly all: T[] = [];
  private readonly bands = new Map<number, Band<T>>();
  private readonly tall = new Cell<T>();

  add(thing: T): void {
    const { area } = thing;
    if (isEmpty(area)) return;
    this.all.push(thing);
    const first = bandOf(area.top);
    const last = bandOf(area.bottom);
    if (last - first > TALL) {
      this.tall.add(thing);
      return;
    }
    const column = widthOf(area) <= COLUMN ? columnOf(area.left) : undefined;
    for (let index = first; index <= last; index++) {
      let band = this.bands.get(index);
      if (!band) {
        band = { wide: new Cell(), narrow: [] };
        this.bands.set(index, band);
      }
      if (column !== undefined) band.narrow[column] ??= new Cell();
      (column === undefined ? band.wide : band.narrow[column])?.add(thing);
    }
  }

  /** Those that overlap a rectangle. */
  at(rect: Rect): T[] {
    const found: T[] = [];
    if (isEmpty(rect)) return found;
    const first = bandOf(rect.top);
    const last = bandOf(rect.bottom);
    if (last - first > TALL) return this.all.filter((thing) => overlaps(thing.area, rect));
    this.tall.collect(rect, ANY_HEIGHT, found);
    const leftmost = columnOf(rect.left - COLUMN);
    const rightmost = columnOf(rect.right);
    for (let index = first; index <= last; index++) {
      const band = this.bands.get(index);
      if (!band) continue;
      // What began in a band above has been found there.
      const from = index === first ? ANY_HEIGHT : index * BAND;
      band.wide.collect(rect, from, found);
      for (let column = leftmost; column <= rightmost && column < band.narrow.length; column++)
        band.narrow[column]?.collect(rect, from, found);
    }
    return found;
  }
}
