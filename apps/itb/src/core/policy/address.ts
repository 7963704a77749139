import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ItbError } from "../../protocol/errors.ts";

const KNOWN_SCHEME = /^(https?|file|about|data|blob):/i;
const PATH_LIKE = /^(\.{1,2}[\\/]|[\\/~]|[a-z]:[\\/])|\\/i;
const PAGE_FILE = /^[^?#]*\.(x?html?|mht(ml)?)$/i;
const LOCAL_HOST = /^(localhost|.*\.(localhost|test|local)|[\d.]+|\[.*\]|[^.]+)$/;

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
export function resolveAddress(address: string, cwd: string): URL {
  const bad = (): ItbError =>
    new ItbError("usage", `${JSON.stringify(address)} is no address.`, "Give an http(s) URL, a host or a file.");
  if (KNOWN_SCHEME.test(address)) {
    if (!URL.canParse(address)) throw bad();
    return new URL(address);
  }
  if (address === "" || /^[a-z][\w+.-]*:\/\//i.test(address)) throw bad();
  const path = resolve(cwd, address);
  if (exists(path)) return pathToFileURL(path);
  const [, file = "", rest = ""] = /^([^?#]+)([?#].*)$/s.exec(address) ?? [];
  if (PAGE_FILE.test(file) && exists(resolve(cwd, file))) return new URL(rest, pathToFileURL(resolve(cwd, file)));
  // example.com/page.html has a host before its path; pages/a.html and a.html have none.
  const [first = "", ...deeper] = address.split("/");
  const hasHost = deeper.length > 0 && (/[.:]/.test(first) || first === "localhost");
  if (PATH_LIKE.test(address) || (!hasHost && (deeper.length > 0 || PAGE_FILE.test(file || address))))
    throw noFile(path);
  if (!URL.canParse(`http://${address}`)) throw bad();
  const { hostname, port } = new URL(`http://${address}`);
  const isPlain = port !== "443" && (port !== "" || LOCAL_HOST.test(hostname));
  return new URL(`${isPlain ? "http" : "https"}://${address}`);
}

/** Throws `no_file` for a file URL that names nothing. */
export function assertFileExists(path: string): void {
  if (!exists(path)) throw noFile(path);
}

export async function bytesOfDataUrl(url: string): Promise<Uint8Array> {
  if (!url.startsWith("data:")) throw new Error("Only the policy's request may reach a server.");
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}
