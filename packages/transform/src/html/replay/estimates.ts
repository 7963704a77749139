import type { Metrics, Rect } from "../../layout/index.ts";

// Answers to questions that were not asked when the page was saved, from the facts that were recorded.

export const NO_RECT: Rect = { left: 0, top: 0, right: 0, bottom: 0 };

export const holds = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;

/** The metrics of a box with no border, transform or overflow. */
export function metricsOf({ left, top, right, bottom }: Rect): Metrics {
  const [width, height] = [Math.round(right - left), Math.round(bottom - top)];
  const sizes = { offsetWidth: width, clientWidth: width, scrollWidth: width };
  const origin = { clientLeft: 0, clientTop: 0, scrollLeft: 0, scrollTop: 0 };
  return { ...sizes, offsetHeight: height, clientHeight: height, scrollHeight: height, ...origin };
}

/** The boxes of a share of a text, from 0 to 1, as if all its characters were equally wide. */
export function partOfLines(lines: Rect[], from: number, to: number): Rect[] {
  const total = lines.reduce((sum, line) => sum + line.right - line.left, 0);
  let before = 0;
  return lines.flatMap((line) => {
    const left = Math.max(line.left, line.left + from * total - before);
    const right = Math.min(line.right, line.left + to * total - before);
    before += line.right - line.left;
    return right > left ? [{ ...line, left, right }] : [];
  });
}

/** The recorded hits, nearest first. */
export function nearestHits(hits: Record<string, number>, x: number, y: number): number[] {
  const distances = Object.entries(hits).map(([point, node]) => {
    const [hitX = 0, hitY = 0] = point.split(",").map(Number);
    return { node, distance: Math.hypot(hitX - x, hitY - y) };
  });
  return distances.sort((a, b) => a.distance - b.distance).map(({ node }) => node);
}
