import type { Box } from "../tree.ts";
import type { Rect } from "./index.ts";

const FAR = 1e9;
export const EVERYWHERE: Rect = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };
export const NOWHERE: Rect = { left: 0, top: 0, right: 0, bottom: 0 };

export const widthOf = (rect: Rect): number => rect.right - rect.left;
export const heightOf = (rect: Rect): number => rect.bottom - rect.top;
export const areaOf = (rect: Rect): number => Math.max(0, widthOf(rect)) * Math.max(0, heightOf(rect));
export const isEmpty = (rect: Rect): boolean => rect.right <= rect.left || rect.bottom <= rect.top;

export interface Point {
  x: number;
  y: number;
}

export function rectAt(left: number, top: number, width: number, height: number): Rect {
  return { left, top, right: left + width, bottom: top + height };
}

export function intersection(a: Rect, b: Rect): Rect {
  if (b === EVERYWHERE) return a;
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(a: Rect | undefined, b: Rect): Rect {
  if (!a) return b;
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.right > b.left && b.right > a.left && a.bottom > b.top && b.bottom > a.top && !isEmpty(a) && !isEmpty(b);
}

export function encloses(outer: Rect, inner: Rect, slack = 0): boolean {
  return (
    outer.left - slack <= inner.left &&
    outer.top - slack <= inner.top &&
    outer.right + slack >= inner.right &&
    outer.bottom + slack >= inner.bottom
  );
}

export function holdsPoint(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}

export function middleOf(rect: Rect): Point {
  return { x: (rect.left + rect.right) / 2, y: (rect.top + rect.bottom) / 2 };
}

export function inset(rect: Rect, x: number, y: number): Rect {
  return { left: rect.left + x, top: rect.top + y, right: rect.right - x, bottom: rect.bottom - y };
}

/** What is left of a rectangle around a hole, in up to four pieces. */
export function subtract(rect: Rect, hole: Rect, pieces: Rect[] = []): Rect[] {
  if (!overlaps(rect, hole)) {
    pieces.push(rect);
    return pieces;
  }
  const { left, right } = rect;
  const top = Math.max(rect.top, hole.top);
  const bottom = Math.min(rect.bottom, hole.bottom);
  if (top > rect.top) pieces.push({ left, top: rect.top, right, bottom: top });
  if (bottom < rect.bottom) pieces.push({ left, top: bottom, right, bottom: rect.bottom });
  if (hole.left > left) pieces.push({ left, top, right: hole.left, bottom });
  if (hole.right < right) pieces.push({ left: hole.right, top, right, bottom });
  return pieces;
}

export function toBox(rect: Rect): Box {
  // Adding zero turns -0 into 0.
  const round = (value: number): number => Math.round(value) + 0;
  return { x: round(rect.left), y: round(rect.top), width: round(widthOf(rect)), height: round(heightOf(rect)) };
}

export function fromBox({ x, y, width, height }: Box): Rect {
  return rectAt(x, y, width, height);
}
