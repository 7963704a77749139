import { chmodSync, mkdirSync, statSync } from "node:fs";
import { writeFile } from "atomically";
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
  try {
    await writeFile(path, content, { mode: 0o600, chown: false, timeout: 1000 });
  } catch (error) {
    throw unwritable(path, error);
  }
}
