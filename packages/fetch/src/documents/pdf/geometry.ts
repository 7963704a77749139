export type Matrix = readonly [number, number, number, number, number, number];

/** In points, with y growing downward. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** Applies the second matrix, then the first. */
export function times(m: Matrix, n: Matrix): Matrix {
  return [
    m[0] * n[0] + m[2] * n[1],
    m[1] * n[0] + m[3] * n[1],
    m[0] * n[2] + m[2] * n[3],
    m[1] * n[2] + m[3] * n[3],
    m[0] * n[4] + m[2] * n[5] + m[4],
    m[1] * n[4] + m[3] * n[5] + m[5],
  ];
}

/** The bounds of a PDF rectangle, which is two opposite corners, under a matrix. */
export function placed(corners: ArrayLike<number>, m: Matrix): Box {
  const [x0, y0, x1, y1] = [corners[0] ?? 0, corners[1] ?? 0, corners[2] ?? 0, corners[3] ?? 0];
  return {
    left: Math.min(m[0] * x0, m[0] * x1) + Math.min(m[2] * y0, m[2] * y1) + m[4],
    right: Math.max(m[0] * x0, m[0] * x1) + Math.max(m[2] * y0, m[2] * y1) + m[4],
    top: Math.min(m[1] * x0, m[1] * x1) + Math.min(m[3] * y0, m[3] * y1) + m[5],
    bottom: Math.max(m[1] * x0, m[1] * x1) + Math.max(m[3] * y0, m[3] * y1) + m[5],
  };
}

/** Turns the page so that text which runs at this many degrees, clockwise, runs from left to right. */
export function upright(degrees: number): Matrix {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, -sin, sin, cos, 0, 0];
}

export function turned({ left, top, right, bottom }: Box, degrees: number): Box {
  return degrees ? placed([left, top, right, bottom], upright(degrees)) : { left, top, right, bottom };
}

export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function area({ left, top, right, bottom }: Box): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

export function holds(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

const BAND_HEIGHT = 24;
const MAX_BANDS = 200;
/** A map or a plot has more shapes than could be compared with each word. The last ones lie on top. */
const MAX_IN_BAND = 2000;

/** Boxes, to be looked up by height. */
export class Bands<Item extends Box> {
  readonly #bands: Item[][] = [];

  constructor(items: Iterable<Item>) {
    for (const item of items) {
      for (let band = bandOf(item.top); band <= bandOf(item.bottom); band++) {
        this.#bands[band] ??= [];
        this.#bands[band]?.push(item);
      }
    }
    this.#bands = this.#bands.map((band) => band.slice(-MAX_IN_BAND));
  }

  /** In their first order. Some may only be near. */
  at(y: number): readonly Item[] {
    return this.#bands[bandOf(y)] ?? [];
  }
}

function bandOf(y: number): number {
  return MAX_BANDS + Math.max(-MAX_BANDS, Math.min(MAX_BANDS, Math.floor(y / BAND_HEIGHT) || 0));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.length ? items.filter(test).length / items.length : 0;
}

export function least<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((low, item) => Math.min(low, value(item)), Number.POSITIVE_INFINITY);
}

export function most<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((high, item) => Math.max(high, value(item)), Number.NEGATIVE_INFINITY);
}
