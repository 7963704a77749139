import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { withScheme } from "@itb/fetch/policy";
import { ItbError } from "../../protocol/errors.ts";

const KNOWN_SCHEME = /^(https?|file|about|data|blob):/i;
const PATH_LIKE = /^(\.{1,2}[\\/]|[\\/~]|[a-z]:[\\/])|\\/i;
const PAGE_FILE = /^[^?#]*\.(x?html?|mht(ml)?)$/i;
/** No top-level domain is spelt like these endings. */
const DOCUMENT_FILE = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|epub|rtf|[ct]sv|eml|mbox|txt|json|xml|rss|atom)$/i;

function exists(path: string): boolean {
  try {
    return statSync(path) !== undefined;
  } catch {
    return false;
  }
}

function noFile(path: string): ItbError {
  return new ItbError("no_file", `There is no file ${path}.`, "Check the path, or give a URL with https://.");
}

/** A URL if it has a known scheme; else an existing file; else a host, unless it looks like a path. */
export function resolveAddress(address: string, cwd: string, isThere: (path: string) => boolean = exists): URL {
  const bad = (): ItbError =>
    new ItbError("usage", `${JSON.stringify(address)} is no address.`, "Give an http(s) URL, a host or a file.");
  if (KNOWN_SCHEME.test(address)) {
    if (!URL.canParse(address)) throw bad();
    return new URL(address);
  }
  if (address === "" || /^[a-z][\w+.-]*:\/\//i.test(address)) throw bad();
  const path = resolve(cwd, address);
  if (isThere(path)) return pathToFileURL(path);
  const [, file = "", rest = ""] = /^([^?#]+)([?#].*)$/s.exec(address) ?? [];
  if (PAGE_FILE.test(file) && isThere(resolve(cwd, file))) return new URL(rest, pathToFileURL(resolve(cwd, file)));
  // example.com/page.html has a host before its path; pages/a.html and a.html have none.
  const [first = "", ...deeper] = address.split("/");
  const hasHost = deeper.length > 0 && (/[.:]/.test(first) || first === "localhost");
  const isFileName = [PAGE_FILE, DOCUMENT_FILE].some((pattern) => pattern.test(file || address));
  if (PATH_LIKE.test(address) || (!hasHost && (deeper.length > 0 || isFileName))) throw noFile(path);
  const url = withScheme(address);
  if (!url) throw bad();
  return new URL(url);
}

/** Throws `no_file` for a file URL that names nothing. */
export function assertFileExists(path: string): void {
  if (!exists(path)) throw noFile(path);
}

export async function bytesOfDataUrl(url: string): Promise<Uint8Array> {
  if (!url.startsWith("data:")) throw new Error("Only the policy's request may reach a server.");
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}
