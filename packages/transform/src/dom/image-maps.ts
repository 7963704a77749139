import { rootOf } from "./lookup.ts";
import { attribute, keyword, queryAll } from "./nodes.ts";

const nameOf = (map: Element): string => `#${attribute(map, "name") ?? attribute(map, "id")}`;

export function areasOf(image: Element): Element[] {
  const name = attribute(image, "usemap");
  const map = name && queryAll(rootOf(image), "map").find((each) => nameOf(each) === name);
  return map ? queryAll(map, "area") : [];
}

/** The first image that uses an area's map. */
export function imageOf(area: Element): Element | undefined {
  const map = area.closest("map");
  return map
    ? queryAll(rootOf(area), "img[usemap]").find((image) => attribute(image, "usemap") === nameOf(map))
    : undefined;
}

/** Its bounds within an image of this size: left, top, right, bottom. */
export function boundsOf(area: Element, width: number, height: number): [number, number, number, number] {
  const numbers =
    attribute(area, "coords")
      ?.match(/-?[\d.]+/g)
      ?.slice(0, 2000)
      .map(Number) ?? [];
  const [x = 0, y = 0, radius = 0] = numbers;
  const shape = keyword(area, "shape");
  if (shape === "default") return [0, 0, width, height];
  const isRound = shape.startsWith("circ");
  const xs = isRound ? [x - radius, x + radius] : numbers.filter((_, index) => index % 2 === 0);
  const ys = isRound ? [y - radius, y + radius] : numbers.filter((_, index) => index % 2 === 1);
  const within = (value: number, size: number): number => Math.max(0, Math.min(size, value));
  if (ys.length < 2) return [0, 0, 0, 0];
  return [
    within(Math.min(...xs), width),
    within(Math.min(...ys), height),
    within(Math.max(...xs), width),
    within(Math.max(...ys), height),
  ];
}
