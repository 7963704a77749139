import type { Rect } from "../layout.ts";

const LONGEST_SIDE = 1200;
/** The least difference in a channel between ink and its ground. */
const CONTRAST = 24;

/** Reads a copy of each canvas, since asking the page's own for a context would change it. */
export class Canvases {
  private readonly copies = new Map<Element, ImageData | undefined>();

  hasInk(canvas: Element, part: Rect): boolean {
    if (!this.copies.has(canvas)) this.copies.set(canvas, copyOf(canvas as HTMLCanvasElement));
    const copy = this.copies.get(canvas);
    if (!copy) return false;
    const { data, width, height } = copy;
    const box = canvas.getBoundingClientRect();
    const column = (x: number): number =>
      Math.max(0, Math.min(width, Math.round(((x - box.left) / box.width) * width)));
    const row = (y: number): number => Math.max(0, Math.min(height, Math.round(((y - box.top) / box.height) * height)));
    const [left, right, top, bottom] = [column(part.left), column(part.right), row(part.top), row(part.bottom)];
    const ground = (top * width + left) * 4;
    for (let y = top; y < bottom; y++) {
      for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at++) {
        if (Math.abs((data[at] ?? 0) - (data[ground + (at % 4)] ?? 0)) >= CONTRAST) return true;
      }
    }
    return false;
  }
}

/** As it shows on white. Undefined where it is empty, or holds a picture of another origin. */
function copyOf(canvas: HTMLCanvasElement): ImageData | undefined {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(canvas.width, canvas.height));
  const [width, height] = [Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale)];
  try {
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!context) return undefined;
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.drawImage(canvas, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  } catch {
    return undefined;
  }
}
