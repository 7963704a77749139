import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { resolveAddress } from "../../core/policy/address.ts";
import { fileBeside } from "../../core/policy/beside.ts";
import { inputFile, mayReach } from "../../core/policy/files.ts";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";

const OTHER_SCHEME = /^(?!file:)[a-z][\w+.-]+:(\/\/|(?!\d+([/?#]|$))[^@]*$)/i;
const LARGEST_SHEET = 5 << 20;

function pathOf(url: URL): string {
  try {
    return fileURLToPath(url);
  } catch {
    throw new ItbError("no_file", `${url} names no file of this machine.`, "Give the file's path.");
  }
}

/** What an address means, by the rule of `start`. A folder named like a host, or a file beyond the roots, is not seen. */
export function sourceOf(given: string, caller: Caller): { url: string } | { path: string } {
  const address = given.trim();
  const isFile = (path: string): boolean => {
    try {
      return mayReach(caller, path) && !statSync(path).isDirectory();
    } catch {
      return false;
    }
  };
  try {
    const url = resolveAddress(address, caller.cwd, isFile);
    return url.protocol === "file:" ? { path: inputFile(caller, pathOf(url)) } : { url: url.href };
  } catch (error) {
    // The package says why it refuses such an address.
    if (OTHER_SCHEME.test(address)) return { url: address };
    if (asItbError(error).code === "no_file" && !/^file:/i.test(address)) inputFile(caller, address);
    throw error;
  }
}

/** A saved page's style sheets are read from its folder alone. */
export function sheetsBeside(path: string, caller: Caller): (url: URL) => Promise<Uint8Array> | undefined {
  return (url) => {
    const found = fileBeside(dirname(path), url, caller);
    return found && statSync(found).size <= LARGEST_SHEET ? readFile(found) : undefined;
  };
}
