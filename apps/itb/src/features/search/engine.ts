import { ItbError } from "../../protocol/errors.ts";

export interface SearchResult {
  title: string;
  url: string;
  snippet: string;
}

/** A search service: how to ask it for a page of results, and how to read what it says. */
export interface Engine {
  name: string;
  /** The environment variable that holds its address or key. */
  variable: string;
  /** Pages count from 0. */
  urlOf(query: string, page: number, limit: number): URL;
  /** Sent to its own origin alone. */
  headers: Record<string, string>;
  /** Throws if the answer is a failure in disguise. Undefined if it is not this service's answer at all. */
  read(answer: unknown): { results: SearchResult[]; hasMore: boolean } | undefined;
  /** A way out of an HTTP error, and the service's own words for it. */
  explain(status: number, answer: unknown): { hint?: string; detail?: unknown };
}

export function addressIn(variable: string, value: string): URL {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value);
  throw new ItbError("usage", `${variable} is no http(s) URL.`, "Set it to one such as http://localhost:8888.");
}

/** One line, and not so long that it could crowd out the others. */
export const lineOf = (value: unknown, length: number): string =>
  typeof value === "string" ? [...value.replace(/\s+/g, " ").trim()].slice(0, length).join("") : "";

/** Nothing for what is no web page. */
export function resultOf(title: unknown, url: unknown, snippet: unknown): SearchResult[] {
  if (typeof url !== "string" || !/^https?:\/\/\S{1,4000}$/i.test(url)) return [];
  return [{ title: lineOf(title, 300), url, snippet: lineOf(snippet, 600) }];
}
