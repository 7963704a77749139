// An element that a scrolling box cuts off is pictured in tiles, as the box shows one part after another.
import type { Point } from "@itb/driver";
import { held, tick } from "@itb/driver/page";
import type { Box } from "@itb/transform";
import { lineOf, reader } from "../../../core/page/reader.ts";

let restore: (() => void) | undefined;
let sheet: HTMLCanvasElement;

const isRoot = (box: Element): boolean => box === box.ownerDocument.documentElement || box === box.ownerDocument.body;

/** The boxes that may cut it off. A picture reaches beyond the top document's viewport, but not beyond a frame's. */
function clipsOf(element: Element): Element[] {
  const clips = (box: Element): boolean =>
    !isRoot(box) && (box.localName === "iframe" || getComputedStyle(box).overflow !== "visible");
  const line = lineOf(element);
  const fixed = line.findIndex((box) => getComputedStyle(box).position === "fixed");
  return line.slice(1, fixed < 0 ? undefined : fixed + 1).filter(clips);
}

function shownPart(element: Element): { whole: Box; part: Box } {
  const { x, y, width, height } = reader.describe(element);
  const frame = window === top ? [] : [{ x: 0, y: 0, width: innerWidth, height: innerHeight }];
  const inner = clipsOf(element).map((box) => {
    const own = reader.describe(box);
    return {
      x: own.x + box.clientLeft,
      y: own.y + box.clientTop,
      width: box.clientWidth || own.width,
      height: box.clientHeight || own.height,
    };
  });
  const boxes = [{ x, y, width, height }, ...frame, ...inner];
  const [left, upper] = [Math.max(...boxes.map((box) => box.x)), Math.max(...boxes.map((box) => box.y))];
  const right = Math.min(...boxes.map((box) => box.x + box.width));
  const lower = Math.min(...boxes.map((box) => box.y + box.height));
  return { whole: { x, y, width, height }, part: { x: left, y: upper, width: right - left, height: lower - upper } };
}

function isCut(element: Element): boolean {
  const { whole, part } = shownPart(element);
  return part.width < whole.width - 1 || part.height < whole.height - 1;
}

/** Scrolls its boxes until they show all of it. False if it is too large for them. */
export async function showWhole(key: string): Promise<boolean> {
  const element = held(key);
  if (!isCut(element)) return true;
  Element.prototype.scrollIntoView.call(element, { block: "nearest", inline: "nearest", behavior: "instant" });
  await tick();
  return !isCut(element);
}

export function beginTiles(key: string, { width, height }: Box): void {
  const positions = lineOf(held(key)).map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  restore = () => {
    for (const { box, left, top } of positions) box.scrollTo({ left, top, behavior: "instant" });
  };
  sheet = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas") as HTMLCanvasElement;
  Object.assign(sheet, { width, height });
}

/** Scrolls so that this point of the element is the first that shows. `from` is where in it the shown part begins. */
export async function showTile(key: string, wanted: Point): Promise<{ part: Box; from: Point }> {
  const element = held(key);
  const scrollers = lineOf(element).filter(
    (box) => box !== element && (window !== top || box.ownerDocument !== document || !isRoot(box)),
  );
  for (const box of scrollers) {
    const { whole, part } = shownPart(element);
    const edge = isRoot(box) ? part : reader.describe(box);
    const [left, upper] = [whole.x + wanted.x - edge.x - box.clientLeft, whole.y + wanted.y - edge.y - box.clientTop];
    box.scrollBy({ left, top: upper, behavior: "instant" });
  }
  await tick();
  const { whole, part } = shownPart(element);
  return { part, from: { x: part.x - whole.x, y: part.y - whole.y } };
}

export async function addTile(png: string, { x, y, width, height }: Box): Promise<void> {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  sheet.getContext("2d")?.drawImage(await createImageBitmap(new Blob([bytes])), x, y, width, height);
}

/** The whole, as a PNG in base64. The boxes are scrolled as before. */
export function endTiles(): string {
  restore?.();
  return sheet.toDataURL().split(",")[1] ?? "";
}
