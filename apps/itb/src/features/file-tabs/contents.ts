import { execFile } from "node:child_process";
import type { Dirent, Stats } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { ItbError } from "../../protocol/errors.ts";
import { runtimeArguments } from "../../protocol/runtime.ts";
import type { Call } from "../../spec/command.ts";

export interface Contents {
  kind: "text" | "document" | "folder";
  lines: string[];
  /** What `fetch` had to leave out of a document. */
  omitted?: object[] | undefined;
}

const MAX_TEXT_BYTES = 64 << 20;
const DOCUMENT = /\.(pdf|docx|xlsx|xlsm|pptx|odt|ods|odp|epub|eml|mbox|mht|mhtml)$/i;

const linesOf = (text: string): string[] => (text ? text.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/) : []);

/** Runs `itb fetch` apart: its readers are large and slow, and this process serves every session. */
export function fetchFile(
  path: string,
  options: string[],
  { env, signal }: Call,
): Promise<{ content: string; omitted?: object[] }> {
  const itb = fileURLToPath(new URL("bin/itb.js", import.meta.url));
  const settings = { env: { ...process.env, ...env }, signal, maxBuffer: 1 << 29, windowsHide: true };
  return new Promise((resolve, reject) => {
    execFile(
      process.execPath,
      [...runtimeArguments(), itb, "fetch", path, "--json", ...options],
      settings,
      (error, stdout, stderr) => {
        const report = stderr.split("\n").find((line) => line.startsWith('{"status":"error"'));
        if (!error) resolve(JSON.parse(stdout));
        else if (signal.aborted) reject(signal.reason);
        else
          reject(
            report
              ? JSON.parse(report)
              : new ItbError("bad_input", `${path} could not be read.`, `To see why, run: itb fetch ${path}`),
          );
      },
    );
  });
}

async function folderLines(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true });
  const { compare } = new Intl.Collator("en", { numeric: true });
  const nameOf = (entry: Dirent): string =>
    (/\p{Cc}/u.test(entry.name) ? JSON.stringify(entry.name) : entry.name) + (entry.isDirectory() ? "/" : "");
  return entries
    .sort((a, b) => Number(b.isDirectory()) - Number(a.isDirectory()) || compare(a.name, b.name))
    .map(nameOf);
}

export async function contentsOf(path: string, stats: Stats, call: Call): Promise<Contents> {
  if (stats.isDirectory()) return { kind: "folder", lines: await folderLines(path) };
  // Reading a pipe or a device may never end.
  if (!stats.isFile())
    throw new ItbError("bad_input", `${path} is neither a file nor a folder.`, "Read it in a terminal tab.");
  if (!DOCUMENT.test(path)) {
    if (stats.size > MAX_TEXT_BYTES)
      throw new ItbError("too_large", `${path} is over the limit of 64 MiB.`, "Search it in a terminal tab.");
    const text = legacyHookDecode(await readFile(path), "utf-8");
    if (!text.includes("\0") && !text.startsWith("%PDF-")) return { kind: "text", lines: linesOf(text) };
  }
  const { content, omitted } = await fetchFile(path, [], call);
  return { kind: "document", lines: linesOf(content), omitted };
}
