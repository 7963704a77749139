import { tagOf } from "../../dom/nodes.ts";
import type { Rect } from "../layout.ts";

const SAMPLES = 64;
const OPAQUE = 240;

/** Tells whether a picture is opaque over a part of the viewport, by its pixels where they may be read. */
export class Pictures {
  private readonly samples = new Map<Element, Uint8ClampedArray | boolean>();

  isOpaque(media: Element, part: Rect): boolean {
    const pixels = this.samples.get(media) ?? sample(media);
    this.samples.set(media, pixels);
    if (typeof pixels === "boolean") return pixels;
    const box = media.getBoundingClientRect();
    const cell = (offset: number, size: number): number =>
      Math.max(0, Math.min(SAMPLES - 1, Math.floor((offset / size) * SAMPLES)));
    for (let row = cell(part.top - box.top, box.height); row <= cell(part.bottom - box.top, box.height); row++) {
      for (
        let column = cell(part.left - box.left, box.width);
        column <= cell(part.right - box.left, box.width);
        column++
      ) {
        if ((pixels[(row * SAMPLES + column) * 4 + 3] ?? 0) < OPAQUE) return false;
      }
    }
    return true;
  }
}

/** A boolean where the answer is the same all over. */
function sample(media: Element): Uint8ClampedArray | boolean {
  if (tagOf(media) === "video") return (media as HTMLVideoElement).readyState >= 2;
  const image = media as HTMLImageElement;
  const isDrawn = tagOf(media) === "canvas" || (image.complete && image.naturalWidth > 0);
  if (!isDrawn || !/fill|cover/.test(getComputedStyle(image).objectFit)) return false;
  try {
    const context = new OffscreenCanvas(SAMPLES, SAMPLES).getContext("2d", { willReadFrequently: true });
    context?.drawImage(image, 0, 0, SAMPLES, SAMPLES);
    return context?.getImageData(0, 0, SAMPLES, SAMPLES).data ?? false;
  } catch {
    // A picture from another origin cannot be read, but a JPEG has no transparency.
    return /\.jpe?g([?#]|$)/i.test(image.currentSrc ?? "");
  }
}
