import { held, heldOrGone, hold } from "@itb/driver/page";
import { type Description, reader } from "./reader.ts";

export type ForeignFrame = ReturnType<typeof reader.frameView> & { id: string; key: string };

export function foreignFrames(): { frames: ForeignFrame[]; ownIds: string[] } {
  const frames = reader
    .foreignFrames()
    .map((frame) => ({ ...reader.frameView(frame), id: reader.idOf(frame), key: hold(frame) }));
  return { frames, ownIds: frames.length > 0 ? reader.ownIds() : [] };
}

export const showsText = (text: string): boolean => reader.showsText(text);
export const showsSelector = (selector: string): boolean =>
  reader.bySelector(selector).some((element) => reader.describe(element).visible);
export const describe = (key: string): Description => reader.describe(held(key));

export function idOf(key: string): string | undefined {
  const element = heldOrGone(key);
  return element && reader.idOf(reader.standInFor(element) ?? element);
}

export interface Viewport {
  width: number;
  height: number;
  scrollX: number;
  scrollY: number;
  contentWidth: number;
  contentHeight: number;
}

export function viewport(): Viewport {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  const content = {
    contentWidth: Math.max(scrollWidth, innerWidth),
    contentHeight: Math.max(scrollHeight, innerHeight),
  };
  return {
    width: innerWidth,
    height: innerHeight,
    scrollX: Math.round(scrollX),
    scrollY: Math.round(scrollY),
    ...content,
  };
}

/** The files that the document's elements load. */
export function embeddedFiles(): string[] {
  const elements = Document.prototype.querySelectorAll.call(document, "[src], [data], link[href], image[href]");
  const urls = [...elements].flatMap((element) =>
    ["src", "data", "href"].map((name) => URL.parse(element.getAttribute(name) ?? "about:blank", element.baseURI)),
  );
  return urls.flatMap((url) => (url?.protocol === "file:" ? url.href : []));
}
