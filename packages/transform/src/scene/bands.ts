import type { Rect } from "../layout/index.ts";
import { overlaps } from "../layout/rect.ts";

const BAND = 32;
/** What spans more bands than this is tried against every question. */
const TALL = 256;

const bandOf = (y: number): number => Math.floor(y / BAND);

/** Finds things by where they lie, in time that does not grow with the length of the page. */
export class Bands<T extends { area: Rect }> {
  private readonly all: T[] = [];
  private readonly bands = new Map<number, T[]>();
  private readonly tall: T[] = [];

  add(thing: T): void {
    this.all.push(thing);
    const last = bandOf(thing.area.bottom);
    let band = bandOf(thing.area.top);
    if (last - band > TALL) this.tall.push(thing);
    else {
      for (; band <= last; band++) {
        const things = this.bands.get(band);
        if (things) things.push(thing);
        else this.bands.set(band, [thing]);
      }
    }
  }

  /** Those that overlap a rectangle. */
  at(rect: Rect): T[] {
    const first = bandOf(rect.top);
    const last = bandOf(rect.bottom);
    if (last - first > TALL) return this.all.filter((thing) => overlaps(thing.area, rect));
    const found = this.tall.filter((thing) => overlaps(thing.area, rect));
    for (let band = first; band <= last; band++) {
      for (const thing of this.bands.get(band) ?? []) {
        if ((band === first || thing.area.top >= band * BAND) && overlaps(thing.area, rect)) found.push(thing);
      }
    }
    return found;
  }
}
