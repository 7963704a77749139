import { STATUS_CODES } from "node:http";
import { brief, type Content, type Metadata, type Omission } from "./content.ts";
import { FetchError } from "./errors.ts";
import { AnswerCache } from "./http/cache.ts";
import { Client, type Resource, redirectFailure } from "./http/client.ts";
import { checkUrl } from "./http/rules.ts";
import { Limits } from "./limits.ts";
import { cut, type Passage, render } from "./markdown/render.ts";
import { type BrowserFallback, checkOptions, type FetchOptions, parseAddress } from "./options.ts";
import { checkSelector, Page } from "./page/page.ts";
import { kindOf, mediaTypeOf, publicUrl, readOther, readPage } from "./read.ts";

export interface FetchReport {
  /** Where the redirects ended. */
  url: string;
  title: string;
  content_type: string;
  metadata: Metadata;
  content: string;
  truncated: boolean;
  cached: boolean;
  retrieval_path: "http" | "browser";
  /** Why a browser was used or, on the path `http`, why one would show more. */
  fallback_reason: "needs_scripts" | `http_${number}` | null;
  passages: Passage[];
  /** What could not be given as text. It is missing if nothing was left out. */
  omitted?: Omission[];
}

type Source = Pick<FetchReport, "url" | "content_type" | "cached" | "retrieval_path" | "fallback_reason">;

/** The statuses with which sites turn away clients that are not browsers. */
const REFUSALS = [403, 406, 429, 503];
const MAX_FORWARDS = 5;

/** Fetches a page or document over plain HTTP, and gives what it shows. Fails with a `FetchError`. */
export async function fetchPage(address: string, options: FetchOptions = {}): Promise<FetchReport> {
  checkOptions(options);
  if (options.selector !== undefined) checkSelector(options.selector);
  const url = parseAddress(address);
  const limits = new Limits(options.maxBytes ?? 5 << 20, options.timeout ?? 30, options.signal);
  try {
    const cache = options.cacheFolder === undefined ? undefined : new AnswerCache(options.cacheFolder);
    return await retrieve(url, new Client(options, limits, cache, options.noCache ?? false), limits, options);
  } finally {
    limits.release();
  }
}

async function retrieve(start: URL, client: Client, limits: Limits, options: FetchOptions): Promise<FetchReport> {
  const { browserFallback, selector, include = [] } = options;
  let url = start;
  for (let forwards = 0; forwards <= MAX_FORWARDS; forwards++) {
    const resource = await client.get(url);
    if (resource.status >= 300) {
      if (!browserFallback || !REFUSALS.includes(resource.status))
        throw httpError(resource.status, resource.url, !browserFallback);
      return inBrowser(browserFallback, resource.url, `http_${resource.status}`, limits, options);
    }
    if (kindOf(resource) !== "html")
      return report(await readOther(resource, limits, { selector, include }), sourceOf(resource), options);
    const page = await readPage(resource, client, limits);
    const next = page.forwardsTo;
    if (next && next.href.replace(/#.*/, "") !== resource.url.href.replace(/#.*/, "")) {
      url = next;
      continue;
    }
    const reason = page.needsScripts ? "needs_scripts" : null;
    if (reason && browserFallback) return inBrowser(browserFallback, resource.url, reason, limits, options, page);
    return report(page.content(selector), { ...sourceOf(resource), fallback_reason: reason }, options);
  }
  throw redirectFailure(`${start.host} forwards from page to page in a loop.`);
}

function sourceOf(resource: Resource): Source {
  const [url, content_type] = [publicUrl(resource.url).href, mediaTypeOf(resource)];
  return { url, content_type, cached: resource.cached, retrieval_path: "http", fallback_reason: null };
}

async function inBrowser(
  fallback: BrowserFallback,
  start: URL,
  reason: Source["fallback_reason"],
  limits: Limits,
  options: FetchOptions,
  shell?: Page,
): Promise<FetchReport> {
  const { signal, secondsLeft: timeout } = limits;
  const shown = await limits.race(fallback({ url: start.href, selector: options.selector, timeout, signal }));
  const url = publicUrl(new URL(shown.url));
  checkUrl(url, options);
  if (shown.status && shown.status >= 400) throw httpError(shown.status, url, false);
  limits.checkSize(Buffer.byteLength(shown.html), "The page in the browser");
  const content = new Page(shown.html, url, limits).content();
  return report(
    { ...content, title: brief(shown.title), metadata: shell?.content().metadata ?? {} },
    { url: url.href, content_type: "text/html", cached: false, retrieval_path: "browser", fallback_reason: reason },
    options,
  );
}

function httpError(status: number, url: URL, mayUseBrowser: boolean): FetchError {
  let hint = status >= 500 || status === 429 ? "Try again later." : "Check the address.";
  if (status === 401 || status === 403) hint = "If it needs a login, open it in a session with `itb start URL`.";
  if (mayUseBrowser && REFUSALS.includes(status))
    hint = `The site may want a browser: pass --browser-fallback. ${hint}`;
  return new FetchError(
    "http_error",
    `${publicUrl(url)} answered ${status} ${STATUS_CODES[status] ?? ""}`.trim().concat("."),
    hint,
  );
}

function report(
  { title, metadata, blocks, html, omitted }: Content,
  source: Source,
  options: FetchOptions,
): FetchReport {
  const converting = { format: options.format ?? "markdown", focus: options.focus, maxChars: options.maxChars };
  const { passages, ...rendered } = render(blocks, converting);
  const isMarkup = converting.format === "html" && html && !options.focus?.length;
  const { url, content_type, ...retrieval } = source;
  return {
    url,
    title,
    content_type,
    metadata,
    ...(isMarkup ? cut(html(), converting) : rendered),
    ...retrieval,
    passages,
    ...(omitted?.length ? { omitted } : {}),
  };
}
