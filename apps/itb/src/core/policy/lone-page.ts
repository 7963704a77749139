import { existsSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ItbError } from "../../protocol/errors.ts";

const LARGEST_PAGE_BYTES = 50_000_000;
const REFERENCE =
  /<(?:script|img|iframe|frame|source|video|audio|embed|object|link(?=[^<>]*(?:stylesheet|preload)))\b[^<>]*?\s(?:src|href|data)\s*=\s*["']?([^"'\s<>]+)|(?<![\w.])(?:url\(\s*["']?|@import\s+["'])([^"'()\s]+)/gi;

/** A remote browser is sent one file, so this throws for a page that would arrive without its parts. */
export function assertStandsAlone(path: string): void {
  const hint = "Serve its folder at an address that the browser can reach, or use a local browser.";
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > LARGEST_PAGE_BYTES)
    throw new ItbError("unsupported", "A remote browser is sent only a plain file of at most 50 MB.", hint);
  for (const [, inTag, inStyle] of readFileSync(path, "utf8").matchAll(REFERENCE)) {
    const reference = inTag ?? inStyle ?? "";
    if (reference.startsWith("#") || !URL.canParse(reference, pathToFileURL(path).href)) continue;
    const url = new URL(reference, pathToFileURL(path));
    if (url.protocol === "file:" && !url.host && existsSync(url))
      throw new ItbError(
        "unsupported",
        `A remote browser cannot open this page, for it needs ${reference.slice(0, 200)} too.`,
        hint,
      );
  }
}
