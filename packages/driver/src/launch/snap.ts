import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, statSync } from "node:fs";
import { copyFile, mkdtemp } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";

const LARGEST_WRAPPER = 20_000;

/** The name of the snap that this program starts, if it starts one. Ubuntu's packages are scripts that do. */
export function snapOf(executable: string): string | undefined {
  if (basename(realpathSync(executable)) === "snap") return basename(executable);
  const script = statSync(executable).size < LARGEST_WRAPPER ? readFileSync(executable, "latin1") : "";
  return /\/snap\/bin\/([\w-]+)/.exec(`${executable} ${script}`)?.[1];
}

/** A snap has a /tmp of its own and may read no hidden folder, but shares this one with us. */
export function makeSnapFolder(snap: string): string {
  const common = join(homedir(), "snap", snap, "common");
  mkdirSync(common, { recursive: true });
  return mkdtempSync(join(common, "itb-"));
}

/** Whether this process, or one that it has started, sees a disk without this folder. Only Linux tells. */
export function cannotSee(pid: number | undefined, folder: string): boolean {
  try {
    if (existsSync(`/proc/${pid}/root/`) && !existsSync(`/proc/${pid}/root${resolve(folder)}`))
      return existsSync(`/proc/${pid}/root/`);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    // A browser's own children are kept from the disk by its sandbox.
    const isWrapper = /^(\w{0,2}sh|unshare|bwrap|snap)\n/.test(readFileSync(`/proc/${pid}/comm`, "utf8"));
    return isWrapper && children.some((child) => cannotSee(Number(child), folder));
  } catch {
    return false;
  }
}

/** Resolves to the path of a copy in the folder, with the same name. */
export async function copyInto(folder: string, path: string): Promise<string> {
  const copy = join(await mkdtemp(join(folder, "upload-")), basename(path));
  await copyFile(path, copy);
  return copy;
}
