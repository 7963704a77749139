import { randomUUID } from "node:crypto";
import { accessSync, constants, existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";
import { homeOf } from "../../protocol/store.ts";

const MOST_LINKS = 40;

/** A path that the caller's rules allow to be written. Only `outputFile` makes one. */
export type OutputFile = string & { readonly admitted: unique symbol };
export type FileContent = string | Uint8Array | AsyncIterable<string | Uint8Array>;

/** Where a path leads through its links, also if its end does not exist yet. */
function realPath(path: string, links = 0): string {
  try {
    return realpathSync(path);
  } catch {
    if (dirname(path) === path || links > MOST_LINKS) return path;
    const inReal = join(realPath(dirname(path), links), basename(path));
    try {
      return lstatSync(inReal).isSymbolicLink()
        ? realPath(resolve(dirname(inReal), readlinkSync(inReal)), links + 1)
        : inReal;
    } catch {
      return inReal;
    }
  }
}

function isUnder(folder: string, path: string): boolean {
  const way = relative(realPath(folder), path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function mayReach(caller: Caller, path: string): boolean {
  const roots = caller.rules?.roots;
  if (!roots) return true;
  const real = realPath(path);
  return roots.some((root) => isUnder(root, real)) && !isUnder(homeOf(caller), real);
}

/** The absolute path, if the caller's rules allow it. */
export function reachablePath(caller: Caller, given: string): string {
  const path = resolve(caller.cwd, given);
  if (mayReach(caller, path)) return path;
  const roots = caller.rules?.roots ?? [];
  const hint =
    roots.length > 0 ? `Use a file under ${roots.join(" or ")}.` : "The operator allows a folder with --root.";
  throw new ItbError("blocked", `${path} is outside the allowed folders.`, hint);
}

/** Brief text prints a site's addresses as paths, so its reader never means a folder such as `/` or `/home`. */
export function namesLocalFile(caller: Caller, address: string): boolean {
  const path = address.replace(/[?#].*/s, "");
  // Under roots, the answer must not tell which files exist beyond them.
  const roots = caller.rules?.roots;
  if (roots && path) return !caller.brief || roots.some((root) => isUnder(root, path));
  if (!path || !existsSync(path)) return false;
  return !caller.brief || statSync(path).isFile();
}

/** The absolute path of a file that can be read. */
export function inputFile(caller: Caller, given: string): string {
  const path = reachablePath(caller, given);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    const message = stats ? `${path} is not a plain file.` : `There is no file ${path}.`;
    throw new ItbError("no_file", message, "Check the path; it is relative to your working folder.");
  }
  accessSync(path, constants.R_OK);
  return path;
}

/** The absolute path of a file to write. Its folder is made. */
export function outputFile(caller: Caller, given: string): OutputFile {
  const path = reachablePath(caller, given);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ItbError("usage", `${path} is a folder.`, "Name the file to write.");
  }
  mkdirSync(dirname(path), { recursive: true });
  return path as OutputFile;
}

/** The file appears whole or not at all. */
export async function writeOutput(
  path: OutputFile,
  content: FileContent,
  options: { signal?: AbortSignal; mode?: number } = {},
): Promise<void> {
  const temporary = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    await writeFile(temporary, content, options);
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
