import type { Rect } from "../layout/index.ts";
import { overlaps, widthOf } from "../layout/rect.ts";

const BAND = 16;
/** What spans more bands than this is tried against every question. */
const TALL = 512;
/** What is no wider than this is also sorted by its left edge. */
const COLUMN = 32;
const MOST_COLUMNS = 128;

const bandOf = (y: number): number => Math.floor(y / BAND);
const columnOf = (x: number): number => Math.max(0, Math.min(MOST_COLUMNS, Math.floor(x / COLUMN)));

interface Band<T> {
  wide: T[];
  narrow: (T[] | undefined)[];
}

/** Finds things by where they lie, in time that does not grow with the size of the page. */
export class Bands<T extends { area: Rect }> {
  private readonly all: T[] = [];
  private readonly bands = new Map<number, Band<T>>();
  private readonly tall: T[] = [];

  add(thing: T): void {
    const { area } = thing;
    this.all.push(thing);
    const last = bandOf(area.bottom);
    const column = widthOf(area) <= COLUMN ? columnOf(area.left) : undefined;
    if (last - bandOf(area.top) > TALL) this.tall.push(thing);
    else {
      for (let index = bandOf(area.top); index <= last; index++) {
        let band = this.bands.get(index);
        if (!band) {
          band = { wide: [], narrow: [] };
          this.bands.set(index, band);
        }
        if (column !== undefined) band.narrow[column] ??= [];
        (column === undefined ? band.wide : band.narrow[column])?.push(thing);
      }
    }
  }

  /** Those that overlap a rectangle. */
  at(rect: Rect): T[] {
    const first = bandOf(rect.top);
    const last = bandOf(rect.bottom);
    if (last - first > TALL) return this.all.filter((thing) => overlaps(thing.area, rect));
    const found = this.tall.filter((thing) => overlaps(thing.area, rect));
    const take = (things: T[], index: number): void => {
      for (const thing of things)
        if ((index === first || thing.area.top >= index * BAND) && overlaps(thing.area, rect)) found.push(thing);
    };
    for (let index = first; index <= last; index++) {
      const band = this.bands.get(index);
      if (!band) continue;
      take(band.wide, index);
      const end = Math.min(band.narrow.length - 1, columnOf(rect.right));
      for (let column = columnOf(rect.left - COLUMN); column <= end; column++) {
        const things = band.narrow[column];
        if (things) take(things, index);
      }
    }
    return found;
  }
}
