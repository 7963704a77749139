import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Caller } from "../../protocol/messages.ts";
import { mayReach } from "./files.ts";

const fold = (name: string): string => name.normalize("NFC").toLowerCase();

function stepsWithin(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  return isAbsolute(way) || way.split(sep)[0] === ".." ? undefined : way.split(sep);
}

/** Windows and macOS, where the page may have been saved, do not mind the case of a name or how its accents are stored. */
function entryNamed(folder: string, name: string): string {
  const exact = join(folder, name);
  return existsSync(exact)
    ? exact
    : join(folder, readdirSync(folder).find((entry) => fold(entry) === fold(name)) ?? name);
}

/** Some programs keep `?` and `#` in the names of files, and write `%` into an address as it is. */
function spellingsOf(url: URL): URL[] {
  const path = url.pathname.replace(/%(?![0-9a-f]{2})/gi, "%25");
  const whole = path + (url.search + url.hash).replaceAll("?", "%3F").replaceAll("#", "%23");
  return [...new Set([path, whole])].map((spelling) => new URL(`file://${url.host}${spelling}`));
}

/** The plain file at this address, if it lies in the folder or below it, also once links are followed. */
export function fileBeside(folder: string, url: URL, caller: Caller): string | undefined {
  for (const spelling of url.protocol === "file:" ? spellingsOf(url) : []) {
    try {
      const steps = stepsWithin(folder, fileURLToPath(spelling));
      if (!steps) continue;
      const path = realpathSync(steps.reduce(entryNamed, folder));
      accessSync(path, constants.R_OK);
      if (stepsWithin(realpathSync(folder), path) && mayReach(caller, path) && statSync(path).isFile()) return path;
    } catch {
      // A browser, too, shows the page without a file that is missing or unreadable.
    }
  }
  return undefined;
}
