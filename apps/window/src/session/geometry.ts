import type { CSSProperties } from "preact";
import type { Box, Point } from "../messages.ts";

export type Size = Pick<Box, "width" | "height">;

const clamp = (value: number, end: number): number => Math.min(Math.max(Math.round(value), 0), end - 1);

export function keptWithin({ x, y }: Point, { width, height }: Size): Point {
  return { x: clamp(x, width), y: clamp(y, height) };
}

/** The point of the page under an event on its scaled picture. */
export function pointOf(event: MouseEvent, size: Size): Point {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const point = { x: ((event.clientX - left) * size.width) / width, y: ((event.clientY - top) * size.height) / height };
  return keptWithin(point, size);
}

/** Lays an element over a point or box of the page, at any scale. */
export function placeAt(place: Point | Box, size: Size): CSSProperties {
  const share = (part: number, whole: number): string => `${(part / whole) * 100}%`;
  const corner = { left: share(place.x, size.width), top: share(place.y, size.height) };
  if (!("width" in place)) return corner;
  return { ...corner, width: share(place.width, size.width), height: share(place.height, size.height) };
}

/** Lays a popover beside a point, on the side that has more room. */
export function placeBeside({ x, y }: Point, { width, height }: Size): CSSProperties {
  const [across, down] = [(x / width) * 100, (y / height) * 100];
  return {
    ...(across < 50 ? { left: `${across}%` } : { right: `${100 - across}%` }),
    ...(down < 55 ? { top: `${down}%` } : { bottom: `${100 - down}%` }),
  };
}
