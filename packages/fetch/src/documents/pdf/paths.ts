import { type Box, type Matrix, placed } from "./geometry.ts";

/** The steps of a path as PDF.js packs it, each followed by its coordinates. */
const [MOVE, LINE, CURVE, QUADRATIC] = [0, 1, 2, 3];
const MAX_RULE_WIDTH = 2.5;
const MIN_RULE_LENGTH = 4;

export interface Subpath {
  box: Box;
  /** Its straight sides that are level or upright. */
  sides: Box[];
  isRectangle: boolean;
}

export function isRule({ left, top, right, bottom }: Box): boolean {
  const [width, height] = [right - left, bottom - top];
  return Math.min(width, height) <= MAX_RULE_WIDTH && Math.max(width, height) >= MIN_RULE_LENGTH;
}

export function subpathsOf(steps: ArrayLike<number>, matrix: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  let [startX, startY, x, y] = [0, 0, 0, 0];
  for (let at = 0; at < steps.length; ) {
    const step = steps[at];
    const coordinates = step === MOVE || step === LINE ? 2 : step === CURVE ? 6 : step === QUADRATIC ? 4 : 0;
    at += 1 + coordinates;
    const [toX, toY] = coordinates ? [steps[at - 2] ?? 0, steps[at - 1] ?? 0] : [startX, startY];
    const current = subpaths.at(-1);
    if (step === MOVE || !current) {
      subpaths.push({ box: placed([toX, toY, toX, toY], matrix), sides: [], isRectangle: true });
      [startX, startY] = [toX, toY];
    } else if (toX !== x || toY !== y) {
      const side = placed([x, y, toX, toY], matrix);
      const { box } = current;
      box.left = Math.min(box.left, side.left);
      box.top = Math.min(box.top, side.top);
      box.right = Math.max(box.right, side.right);
      box.bottom = Math.max(box.bottom, side.bottom);
      const isSquare = coordinates <= 2 && Math.min(side.right - side.left, side.bottom - side.top) < 0.5;
      if (isSquare) current.sides.push(side);
      current.isRectangle &&= isSquare && current.sides.length <= 4;
    }
    [x, y] = [toX, toY];
  }
  return subpaths;
}
