import { tagOf } from "../../dom/nodes.ts";
import { heightOf, widthOf } from "../../rect.ts";
import type { Rect } from "../layout.ts";

const SAMPLES = 8;

/** Whether a picture is opaque over a part of the viewport, by its pixels where they may be read. */
export function isOpaque(media: Element, part: Rect): boolean {
  const tag = tagOf(media);
  if (tag === "video") return (media as HTMLVideoElement).readyState >= 2;
  // Reading a canvas can slow the page's drawing, and one over text is nearly always a transparent overlay.
  if (tag !== "img") return false;
  const image = media as HTMLImageElement;
  if (!image.complete || image.naturalWidth === 0 || !/fill|cover/.test(getComputedStyle(image).objectFit))
    return false;
  const box = image.getBoundingClientRect();
  const [scaleX, scaleY] = [SAMPLES / widthOf(part), SAMPLES / heightOf(part)];
  try {
    const context = new OffscreenCanvas(SAMPLES, SAMPLES).getContext("2d", { willReadFrequently: true });
    if (!context) return false;
    context.drawImage(
      image,
      (box.left - part.left) * scaleX,
      (box.top - part.top) * scaleY,
      box.width * scaleX,
      box.height * scaleY,
    );
    const { data } = context.getImageData(0, 0, SAMPLES, SAMPLES);
    for (let index = 3; index < SAMPLES * SAMPLES * 4; index += 4) if ((data[index] ?? 0) < 240) return false;
    return true;
  } catch {
    // A picture from another origin cannot be read, but a JPEG has no transparency.
    return /\.jpe?g([?#]|$)/i.test(image.currentSrc);
  }
}
