import { resolveUrl } from "@itb/markup";

/** Where the value of a `Refresh` header leads, and after how long. */
export function refreshTarget(value: string | undefined, base: string): { url: URL; seconds: number } | undefined {
  const [, seconds, rest] = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?(\S.*)/is.exec(value ?? "") ?? [];
  const url = rest && resolveUrl(rest.replace(/^(["'])(.*?)(\1.*)?$/s, "$2"), base);
  return url ? { url, seconds: Number.parseFloat(seconds ?? "") } : undefined;
}
