import { held, refuse } from "@itb/driver/page";
import { type Description, type Match, matchOf, reader } from "../../../core/page/reader.ts";
import { showsPdf } from "../../../core/snapshot/page/capture.ts";
import { shownXmlSource } from "../../../core/snapshot/page/xml.ts";

export function find(text: string, limit: number): Match[] {
  return reader.find(text, limit).map(matchOf);
}

export interface Unsearched {
  /** The controls that open a closed section in which the text lies. */
  closed: { id: string; text: string }[];
  /** The ids of the lists of which the page holds only a part. */
  partial: string[];
}

const MOST_NAMED = 5;

/** The matches, and where there may be more. */
export function search(text: string, limit: number): Unsearched & { matches: Match[] } {
  const matches = find(text, limit);
  if (matches.length >= limit) return { matches, closed: [], partial: [] };
  const partial = reader
    .partialLists()
    .slice(0, MOST_NAMED)
    .map((list) => reader.idOf(list));
  const openers = reader
    .openersFor(text)
    .slice(0, MOST_NAMED)
    .map((opener) => reader.describe(opener));
  return { matches, partial, closed: openers.filter(({ visible }) => visible).map(({ id, text }) => ({ id, text })) };
}

export type QueryMatch = Omit<Description, "control" | "disabled" | "in_view"> & { attribute?: string | null };

export function query(
  selector: string,
  attribute: string | undefined,
  limit: number,
): { matches: QueryMatch[]; count: number } {
  const all = reader.bySelector(selector);
  const matches = all.slice(0, limit).map((element) => {
    const { id, text, visible, x, y, width, height } = reader.describe(element);
    const value = attribute === undefined ? undefined : Element.prototype.getAttribute.call(element, attribute);
    // Frameworks mirror a field's value in this attribute.
    const isPassword =
      value && attribute?.toLowerCase() === "value" && (element as HTMLInputElement).type === "password";
    return { id, text, visible, x, y, width, height, attribute: isPassword ? "•".repeat([...value].length) : value };
  });
  return { matches, count: all.length };
}

/** With `unlessPdf`, undefined where the document is one. */
export function shownHtml(selector?: string, unlessPdf?: boolean): string | undefined {
  if (unlessPdf && showsPdf()) return undefined;
  const source = selector === undefined && shownXmlSource();
  if (source) return `<pre>${source.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`;
  const parts = selector === undefined ? undefined : reader.bySelector(selector);
  if (parts?.length === 0)
    refuse("not_found", `Nothing matches ${selector}.`, "Leave --selector out to read the whole page.");
  return reader.shownHtml(parts);
}

/** `drawsAPart`: it is an editor that has only the lines near the view in the page. */
export function shownHtmlOf(key: string): { html: string; drawsAPart: boolean } {
  const element = held(key);
  const isEditor = Element.prototype.matches.call(element, ".monaco-editor,.ace_editor,.CodeMirror,.cm-content");
  const drawsAPart = isEditor && reader.partialLists().includes(element);
  return { html: drawsAPart ? "" : reader.shownHtml([element]), drawsAPart };
}
