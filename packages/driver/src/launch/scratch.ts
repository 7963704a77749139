import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Chromium keeps a socket in here, and the path of a socket has about 100 bytes. */
const LONGEST_PARENT = 40;

/** A new folder with a short path, which only its owner can enter. */
export function makeScratchFolder(): string {
  const parent = process.platform === "win32" || Buffer.byteLength(tmpdir()) <= LONGEST_PARENT ? tmpdir() : "/tmp";
  return mkdtempSync(join(parent, "itb-"));
}
