import { chmodSync, mkdirSync, statSync } from "node:fs";
import { open, realpath, rename, rm } from "node:fs/promises";
import { StoreError } from "./error.ts";

function unwritable(path: string, error: unknown): StoreError {
  const { code, message } = error as NodeJS.ErrnoException;
  const hint = code === "ENOSPC" ? "Free some disk space." : "Check the path and its permissions.";
  return new StoreError("no_file", `Cannot write ${path}: ${message}`, hint);
}

/** Makes sure that the folder exists, and that only its owner can enter it. */
export function makePrivateFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    if (process.platform !== "win32" && statSync(path).mode & 0o077) chmodSync(path, 0o700);
    return path;
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Writes a file for its owner's eyes only. After a crash or on a full disk it is whole: the old one or the new. */
export async function writePrivateFile(path: string, content: string | Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  // Renaming would put a file in the place of a device or a pipe.
  if (statSync(target, { throwIfNoEntry: false })?.isFile() === false)
    throw unwritable(path, new Error("it is no plain file"));
  const temporary = `${target}.${Math.random().toString(36).slice(2)}.part`;
  try {
    const file = await open(temporary, "wx", 0o600);
    try {
      // Unlike a single write, this does not take a short count on a full disk for success.
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw unwritable(path, error);
  }
}
