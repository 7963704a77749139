export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const NOWHERE: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
const widthOf = (rect: Rect): number => rect.right - rect.left;
const heightOf = (rect: Rect): number => rect.bottom - rect.top;

export function clipRect(value: string, box: Rect): Rect | undefined {
  const sides = value
    .match(/^rect\((.*)\)$/)?.[1]
    ?.trim()
    .split(/[\s,]+/);
  if (sides?.length !== 4) return undefined;
  const side = (index: number, origin: number, auto: number): number =>
    sides[index] === "auto" ? auto : origin + Number.parseFloat(sides[index] ?? "");
  return {
    top: side(0, box.top, box.top),
    right: side(1, box.left, box.right),
    bottom: side(2, box.top, box.bottom),
    left: side(3, box.left, box.left),
  };
}

/** The bounding box of a basic shape; undefined for none, and for a reference to an SVG element. */
export function clipPathBounds(value: string, box: Rect): Rect | undefined {
  if (value.length <= "none".length) return undefined;
  const [, shape = "", body = ""] = value.match(/^(\w+)\((.*)\)/) ?? [];
  const bounds = SHAPES[shape]?.(body, box);
  return bounds && !Number.isNaN(widthOf(bounds) + heightOf(bounds)) ? bounds : undefined;
}

const terms = (text: string): string[] => text.match(/calc\([^)]*\)|[^\s,]+/g) ?? [];

/** A length, a percentage of `whole`, or a sum of both. */
function resolve(term: string | undefined, whole: number): number {
  const summands = term?.replace(/([+-]) /g, "$1").match(/[+-]?[\d.]+(e-?\d+)?%?/g);
  if (!summands) return Number.NaN;
  return summands.reduce((sum, text) => sum + Number.parseFloat(text) * (text.endsWith("%") ? whole / 100 : 1), 0);
}

function insetBounds(body: string, box: Rect): Rect {
  const [top, right = top, bottom = top, left = right] = terms(body.split(" round ", 1)[0] ?? "");
  return {
    left: box.left + resolve(left, widthOf(box)),
    top: box.top + resolve(top, heightOf(box)),
    right: box.right - resolve(right, widthOf(box)),
    bottom: box.bottom - resolve(bottom, heightOf(box)),
  };
}

function roundBounds(body: string, box: Rect): Rect {
  const [radii = "", centre = "50% 50%"] = body.split(/ ?\bat /);
  const [first, second] = terms(radii);
  const [centreX, centreY] = terms(centre);
  const x = box.left + resolve(centreX, widthOf(box));
  const y = box.top + resolve(centreY, heightOf(box));
  const radiusX = resolve(first, second ? widthOf(box) : Math.hypot(widthOf(box), heightOf(box)) / Math.SQRT2);
  const radiusY = second ? resolve(second, heightOf(box)) : radiusX;
  return { left: x - radiusX, top: y - radiusY, right: x + radiusX, bottom: y + radiusY };
}

function polygonBounds(body: string, box: Rect): Rect {
  const numbers = terms(body.replace(/^(evenodd|nonzero),/, ""));
  let bounds: Rect | undefined;
  for (let index = 0; index < numbers.length; index += 2) {
    const x = box.left + resolve(numbers[index], widthOf(box));
    const y = box.top + resolve(numbers[index + 1], heightOf(box));
    const { left = x, top = y, right = x, bottom = y } = bounds ?? {};
    bounds = { left: Math.min(left, x), top: Math.min(top, y), right: Math.max(right, x), bottom: Math.max(bottom, y) };
  }
  return bounds && numbers.length >= 6 ? bounds : NOWHERE;
}

/** A path of one point, or of none. Any other is taken to clip nothing. */
function pathBounds(body: string): Rect | undefined {
  return new Set(body.match(/-?[\d.]+/g)).size <= 1 && !/[1-9]/.test(body) ? NOWHERE : undefined;
}

const SHAPES: Record<string, (body: string, box: Rect) => Rect | undefined> = {
  inset: insetBounds,
  circle: roundBounds,
  ellipse: roundBounds,
  polygon: polygonBounds,
  path: pathBounds,
};
