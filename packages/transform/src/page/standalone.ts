// The entry of the one script that a user of Playwright or Puppeteer evaluates in a page.
import { type RenderOptions, render } from "../render/index.ts";
import { PageReader } from "./reader.ts";
import { savePage } from "./save.ts";

/** What the script defines as `itb`. */
export interface PageGlobal {
  /** What shows in the viewport now, as text. */
  snapshot(options?: RenderOptions & { full?: boolean; graphics?: boolean; urls?: boolean }): string;
  /** The element that has this id in a snapshot. */
  element(id: string): Element | undefined;
  /** The page as one HTML file that carries its layout. */
  save(): string;
}

export function createPageGlobal(document: Document): PageGlobal {
  const reader = new PageReader(document);
  return {
    snapshot: (options = {}) => render(reader.snapshot(options), options),
    element: (id) => reader.byId(id)[0],
    save: () => savePage(reader),
  };
}
