import { OPTIONAL_PARTS, type OptionalPart } from "./content.ts";
import { FetchError } from "./errors.ts";
import type { AddressRules } from "./http/rules.ts";
import type { Format } from "./markdown/render.ts";
import { checkDomainPattern } from "./policy/domains.ts";

/** Opens a page in a browser, under the same address rules, and gives the HTML of what it shows. */
export type BrowserFallback = (request: {
  url: string;
  /** If given, `html` holds only the elements that match. */
  selector: string | undefined;
  /** The seconds that are left. */
  timeout: number;
  signal: AbortSignal;
}) => Promise<{ url: string; title: string; html: string; status?: number | undefined }>;

export interface FetchOptions extends AddressRules {
  /** The default is `markdown`. */
  format?: Format | undefined;
  /** Keeps only the elements that match this CSS selector. */
  selector?: string | undefined;
  /** Keeps only the passages about any of these terms. */
  focus?: readonly string[] | undefined;
  /** Parts of a document that are otherwise left out. */
  include?: readonly OptionalPart[] | undefined;
  maxChars?: number | undefined;
  /** The most bytes of an answer: as sent, decompressed, and unpacked from a zipped document. 5 MiB by default. */
  maxBytes?: number | undefined;
  /** Seconds for the whole call. 30 by default. */
  timeout?: number | undefined;
  /** A folder in which answers are kept for 5 minutes. Without it, nothing is kept. */
  cacheFolder?: string | undefined;
  /** Neither uses a kept answer nor keeps this one. */
  noCache?: boolean | undefined;
  /** Is called for a page that needs its scripts, or that turns plain clients away. */
  browserFallback?: BrowserFallback | undefined;
  signal?: AbortSignal | undefined;
}

export function checkOptions(options: FetchOptions): void {
  for (const pattern of [...(options.allowDomains ?? []), ...(options.blockDomains ?? [])]) checkDomainPattern(pattern);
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

/** A bare host gets HTTPS, unless it has a port or is local. */
export function parseAddress(address: string): URL {
  const text = address.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text);
  const isPlain = /^(localhost|[\d.]+|\[.*\]|[^/]+:(?!443\b)\d+)([/?#]|$)/i.test(text);
  const url = hasScheme ? text : `${isPlain ? "http" : "https"}://${text}`;
  if (URL.canParse(url) && !/^[./\\~]/.test(text)) return new URL(url);
  const hint = "Give one such as https://example.com/page. For a saved page, run `itb transform FILE`.";
  throw new FetchError("usage", `${JSON.stringify(address)} is not a URL.`, hint);
}
