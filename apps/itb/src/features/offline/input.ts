import { createReadStream, statSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type HtmlOptions, LIMITS } from "@itb/transform/html";
import { fileBeside } from "../../core/policy/beside.ts";
import { inputFile, reachablePath } from "../../core/policy/files.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Call } from "../../spec/command.ts";

/** Stops just past the limit, which is enough for the transformer to refuse it. */
async function readBounded(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.bytes) break;
  }
  return Buffer.concat(chunks);
}

const readFile = (path: string): Promise<Uint8Array> => readBounded(createReadStream(path, { highWaterMark: 1 << 20 }));

function readStandardInput(call: Call): Promise<Uint8Array> {
  if (call.commandLine && !process.stdin.isTTY) return readBounded(process.stdin);
  throw new ItbError(
    "usage",
    "No page is piped to standard input.",
    "Name a file, or run: itb transform - < page.html",
  );
}

/** The page's bytes and address, and a way to read the files in its folder. A pipe has neither address nor folder. */
export async function readInput(file: string, call: Call): Promise<HtmlOptions & { bytes: Uint8Array }> {
  if (file === "-") return { bytes: await readStandardInput(call) };
  if (/^https?:\/\//i.test(file)) {
    throw new ItbError(
      "no_file",
      `${file} is not a file, and transform fetches nothing.`,
      "Use itb fetch or itb start for an address.",
    );
  }
  const given = reachablePath(call, /^file:\/\//i.test(file) ? fileURLToPath(file) : file);
  if (call.commandLine && statSync(given, { throwIfNoEntry: false })?.isFIFO()) return { bytes: await readFile(given) };
  const path = inputFile(call, given);
  return {
    bytes: await readFile(path),
    url: pathToFileURL(path).href,
    readResource(url) {
      const found = fileBeside(dirname(path), url, call);
      if (!found) call.debug?.(`not read, since the page's folder has no such file: ${url.href.slice(0, 200)}`);
      return found ? readFile(found) : undefined;
    },
  };
}
