import { OPTIONAL_PARTS, type OptionalPart } from "../content.ts";
import { FetchError } from "../errors.ts";
import { matcherFor } from "../html/selectors.ts";
import type { ClientOptions } from "../http/client.ts";
import type { Format } from "../markdown/render.ts";
import { checkDomainPattern } from "../policy/domains.ts";
import { withScheme } from "../policy/scheme.ts";

/** Opens a page in a browser, under the same address rules, and gives the HTML of what it shows. */
export type BrowserFallback = (request: {
  url: string;
  /** If given, `html` holds only the elements that match. */
  selector: string | undefined;
  /** The seconds that are left. */
  timeout: number;
  signal: AbortSignal;
}) => Promise<{ url: string; title: string; html: string; status?: number | undefined }>;

/** What to give of a page or document, wherever it comes from. */
export interface ContentOptions {
  /** The default is `markdown`. */
  format?: Format | undefined;
  /** Keeps only the elements that match this CSS selector. */
  selector?: string | undefined;
  /** Keeps only the passages about any of these terms. */
  focus?: readonly string[] | undefined;
  /** Parts of a document that are otherwise left out. */
  include?: readonly OptionalPart[] | undefined;
  /** Keeps only a page's main article. */
  main?: boolean | undefined;
  /** With `false`, links and pictures lose their addresses. */
  urls?: boolean | undefined;
  maxChars?: number | undefined;
  /**
   * The most bytes to read: as sent, decompressed, and unpacked from a zipped document. By default 5 MiB of a page or
   * text, 16 MiB of CSV, and 64 MiB of a document, mail or web archive.
   */
  maxBytes?: number | undefined;
  /** Seconds for the whole call. 30 by default. */
  timeout?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface FetchOptions extends ContentOptions, ClientOptions {
  /** Is called for a page that needs its scripts, or that turns plain clients away. */
  browserFallback?: BrowserFallback | undefined;
}

export interface FileOptions extends ContentOptions {
  /** Gives a style sheet that a page links to, or nothing. Without it, only the page's own styles count. */
  readSheet?: ((url: URL) => Uint8Array | undefined | Promise<Uint8Array | undefined>) | undefined;
}

export function checkOptions(options: FetchOptions): void {
  for (const pattern of [...(options.allowDomains ?? []), ...(options.blockDomains ?? [])]) checkDomainPattern(pattern);
  if (!((options.cacheTtl ?? 0) >= 0))
    throw new FetchError("usage", `cacheTtl is ${options.cacheTtl}.`, "Give 0 or more seconds.");
  checkContentOptions(options);
}

export function checkContentOptions(options: ContentOptions): void {
  if (options.selector !== undefined) matcherFor(options.selector);
  for (const name of ["maxChars", "maxBytes", "timeout"] as const) {
    if (!((options[name] ?? 1) > 0))
      throw new FetchError("usage", `${name} is ${options[name]}.`, "Give a number above 0.");
  }
  const unknown = options.include?.find((part) => !OPTIONAL_PARTS.includes(part));
  if (unknown !== undefined)
    throw new FetchError("usage", `There is no part "${unknown}" to include.`, `Use ${OPTIONAL_PARTS.join(" or ")}.`);
  if (!["markdown", "text", "html"].includes(options.format ?? "text")) {
    throw new FetchError("usage", `There is no format "${options.format}".`, "Use markdown, text or html.");
  }
}

export function parseAddress(address: string): URL {
  const text = address.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text);
  const url = hasScheme ? text : withScheme(text);
  if (url && URL.canParse(url) && !/^[./\\~]/.test(text)) return new URL(url);
  const hint = "Give one such as https://example.com/page. Files are read by readLocalFile.";
  throw new FetchError("usage", `${JSON.stringify(address)} is not a URL.`, hint, "not_http");
}
