import type { FetchError, FetchErrorReason, FetchReport } from "@itb/fetch";
import { ItbError } from "../../protocol/errors.ts";

/** The package's hints name its own options; these name the command line's. */
const HINTS: Record<FetchErrorReason, string> = {
  private_address: "If you trust it, pass --allow-private.",
  blocked_domain: "If you trust it, take it off --block-domains.",
  domain_not_allowed: "If you trust it, add it to --allow-domains.",
  not_http: "Give an http: or https: URL, or the path of a file.",
  certificate: "If you trust the server, pass --insecure.",
  max_bytes: "Raise --max-bytes.",
  timeout: "Raise --timeout.",
  too_many_elements:
    "Open it with `itb start URL`, and use `itb find`. With --max-bytes 10485760, fetch takes up to 500,000 elements.",
  needs_browser: "Try again, or open it in a browser with `itb start URL`.",
  needs_login: "If it needs a login, open it in a session with `itb start URL`.",
  refused_client:
    "The site may want a browser: pass --browser-fallback. If it is busy, try later; if it needs a login, use `itb start URL`.",
  no_match: "Fetch it without --selector, or with --format html to see its markup.",
  no_markup: "Leave out --selector, or use --focus.",
  unknown_format:
    "Pages, text, JSON, CSV, feeds, mail, MHTML, PDF, DOCX, XLSX, PPTX, ODF and EPUB can be read. Save others with `itb download`.",
};

export function withOwnHint(thrown: unknown): unknown {
  const { name, code, message, reason } = Object(thrown) as FetchError;
  return name === "FetchError" && reason ? new ItbError(code, message, HINTS[reason]) : thrown;
}

/** What a reader of the content alone would miss. */
export function noteOn({
  blocked,
  retrieval_path: path,
  fallback_reason: reason,
  omitted,
}: FetchReport): string | undefined {
  if (blocked) {
    const wayOut =
      path === "browser"
        ? "A person may pass it, with `itb start URL --headed`."
        : "A browser may pass it: try --browser-fallback.";
    return `This is the site's check for robots, not the page. ${wayOut}`;
  }
  if (reason && path !== "browser")
    return `This page shows little without its scripts. To run them, ${path === "file" ? "use `itb read FILE`" : "pass --browser-fallback"}.`;
  if (!omitted) return undefined;
  const kinds = [...new Set(omitted.map(({ kind }) => kind.replaceAll("_", " ")))].join(", ");
  return `Left out, and marked in place: ${omitted.length} (${kinds}).`;
}
