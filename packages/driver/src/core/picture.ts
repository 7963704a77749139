import type { Tab } from "./tab.ts";
import type { Point, Size } from "./types.ts";

export interface PictureOptions {
  format?: "png" | "jpeg";
  /** A part of the document, from its top left corner. Without it, the viewport. */
  area?: Point & Size;
}

const PAINT_LIMIT_MS = 30_000;

export async function takePicture(tab: Tab, { format = "png", area }: PictureOptions = {}): Promise<Uint8Array> {
  const params = {
    context: tab.id,
    format: { type: `image/${format}` },
    ...(area && ({ origin: "document", clip: { type: "box", ...area } } as const)),
  };
  const { data } = await tab.ask((client) => client.browsingContextCaptureScreenshot(params), PAINT_LIMIT_MS);
  return Buffer.from(data, "base64");
}
