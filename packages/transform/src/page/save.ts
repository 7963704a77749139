import { recordPage, type SaveOptions } from "../saved/record.ts";
import type { PageReader } from "./reader.ts";

export type { SaveOptions };

/** One HTML file that carries the page's layout, from which `snapshotHtml` gives this very snapshot with no browser. */
export function savePage(reader: PageReader, options: SaveOptions = {}): string {
  return recordPage(reader.document, reader.layout(), () => reader.nextRef, options);
}
