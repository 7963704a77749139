import { STATUS_CODES } from "node:http";
import { brief } from "../content.ts";
import { FetchError } from "../errors.ts";
import { defaultMaxBytesOf, kindOf, mediaTypeOf } from "../formats/kind.ts";
import { excerptOfHtml } from "../html/excerpt.ts";
import type { Page } from "../html/page.ts";
import { isRobotCheck } from "../html/robot-check.ts";
import { Client, type Resource, redirectFailure } from "../http/client.ts";
import { refreshTarget } from "../http/refresh.ts";
import { checkUrl } from "../http/rules.ts";
import { sheetsFrom } from "../http/sheets.ts";
import { DEFAULT_MAX_BYTES, Limits } from "../limits.ts";
import { type BrowserFallback, checkOptions, type FetchOptions, parseAddress } from "./options.ts";
import { isPage, narrowed, openPage, publicUrl, readOther, readPage } from "./read.ts";
import { type FetchReport, type Retrieval, reportOf } from "./report.ts";

/** The statuses with which sites turn away clients that are not browsers. */
const REFUSALS = [403, 406, 429, 503];
const MAX_FORWARDS = 5;

/** Fetches a page or document over plain HTTP, and gives what it shows. Fails with a `FetchError`. */
export async function fetchPage(address: string, options: FetchOptions = {}): Promise<FetchReport> {
  checkOptions(options);
  const url = parseAddress(address);
  const limits = new Limits(options.maxBytes, options.timeout ?? 30, options.signal);
  try {
    return await retrieve(url, new Client(url, options, limits, defaultMaxBytesOf), limits, options);
  } finally {
    limits.release();
  }
}

async function retrieve(start: URL, client: Client, limits: Limits, options: FetchOptions): Promise<FetchReport> {
  const { browserFallback } = options;
  let url = start;
  for (let forwards = 0; forwards <= MAX_FORWARDS; forwards++) {
    const resource = await client.get(url);
    if (resource.status >= 300) {
      if (!browserFallback || !REFUSALS.includes(resource.status))
        throw httpError(resource.status, resource.url, !browserFallback);
      return inBrowser(browserFallback, resource.url, `http_${resource.status}`, limits, options);
    }
    const kind = kindOf(resource);
    const page = isPage(kind) ? await openPage(resource, kind, limits, sheetsFrom(client, limits)) : undefined;
    const next = forwardOf(resource, page);
    if (next) {
      url = next;
      continue;
    }
    if (!page) return reportOf(await readOther(resource, kind, limits, options), retrievalOf(resource), options);
    const isCheck = resource.challenge || isRobotCheck(page.content());
    const reason = isCheck ? "robot_check" : page.needsScripts ? "needs_scripts" : null;
    if (reason && browserFallback) return inBrowser(browserFallback, resource.url, reason, limits, options, page);
    const retrieval: Retrieval = {
      ...retrievalOf(resource),
      fallback_reason: reason,
      ...(isCheck && { blocked: true }),
    };
    if (isCheck) await client.forget(resource.url);
    return reportOf(await readPage(page, limits, isCheck ? { urls: options.urls } : options), retrieval, options);
  }
  throw redirectFailure(`${start.host} forwards from page to page in a loop.`);
}

/** Where a `Refresh` header or its `meta` sends the reader: at once, or later from a page with nothing to read. */
function forwardOf({ refresh, url, body }: Resource, page: Page | undefined): URL | undefined {
  const target = refreshTarget(refresh, publicUrl(url).href) ?? refreshTarget(page?.refresh, page?.base ?? url.href);
  if (!target || target.url.href.replace(/#.*/, "") === publicUrl(url).href.replace(/#.*/, "")) return undefined;
  return target.seconds < 2 || (page?.isEmpty ?? !body.length) ? target.url : undefined;
}

function retrievalOf(resource: Resource): Retrieval {
  const [url, content_type] = [publicUrl(resource.url).href, mediaTypeOf(resource)];
  return { url, content_type, cached: resource.cached, retrieval_path: "http", fallback_reason: null };
}

async function inBrowser(
  fallback: BrowserFallback,
  start: URL,
  reason: Retrieval["fallback_reason"],
  limits: Limits,
  options: FetchOptions,
  shell?: Page,
): Promise<FetchReport> {
  const { signal, secondsLeft: timeout } = limits;
  const shown = await limits.race(fallback({ url: start.href, selector: options.selector, timeout, signal }));
  const url = publicUrl(new URL(shown.url));
  checkUrl(url, options);
  if (shown.status && shown.status >= 400) throw httpError(shown.status, url, false);
  limits.checkSize(Buffer.byteLength(shown.html), "The page in the browser", DEFAULT_MAX_BYTES.text);
  const excerpt = limits.run(() => excerptOfHtml(shown.html, url.href, { urls: options.urls }));
  const content = { ...excerpt, title: brief(shown.title), metadata: shell?.content().metadata ?? {} };
  const retrieval: Retrieval = {
    url: url.href,
    content_type: "text/html",
    cached: false,
    retrieval_path: "browser",
    fallback_reason: reason,
  };
  if (isRobotCheck(content)) retrieval.blocked = true;
  return reportOf(await narrowed(content, url.href, limits, options), retrieval, options);
}

function httpError(status: number, url: URL, mayUseBrowser: boolean): FetchError {
  const message = `${publicUrl(url)} answered ${status} ${STATUS_CODES[status] ?? ""}`.trim().concat(".");
  const later = status >= 500 || status === 429 ? "Try again later." : "Check the address.";
  if (mayUseBrowser && REFUSALS.includes(status))
    return new FetchError(
      "http_error",
      message,
      `The site may want a browser: give a browserFallback. ${later}`,
      "refused_client",
    );
  if (status === 401 || status === 403)
    return new FetchError("http_error", message, "It may need a login.", "needs_login");
  return new FetchError(
    "http_error",
    message,
    status === 407 ? "Give the proxy's user and password in its address." : later,
  );
}
