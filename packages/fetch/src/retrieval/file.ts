import { open, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { resourcesOf } from "@itb/markup";
import { FetchError, reasonOf } from "../errors.ts";
import { defaultMaxBytesOf, type Kind, kindOf, mediaTypeOf, type Source } from "../formats/kind.ts";
import { HEAD_BYTES, Limits } from "../limits.ts";
import { type ContentOptions, checkContentOptions, type FileOptions } from "./options.ts";
import { isPage, openPage, readOther, readPage } from "./read.ts";
import { type FetchReport, type Retrieval, reportOf } from "./report.ts";

const OFFICE = "application/vnd.openxmlformats-officedocument";
const OPEN_DOCUMENT = "application/vnd.oasis.opendocument";
/** No server names a file's type. Documents are listed by the ends of their names. */
const MEDIA_TYPES = new Map<Kind | string, string>(
  Object.entries({
    html: "text/html",
    xhtml: "application/xhtml+xml",
    mhtml: "multipart/related",
    json: "application/json",
    text: "text/plain",
    csv: "text/csv",
    feed: "application/xml",
    mail: "message/rfc822",
    mbox: "application/mbox",
    ".pdf": "application/pdf",
    ".epub": "application/epub+zip",
    ".docx": `${OFFICE}.wordprocessingml.document`,
    ".xlsx": `${OFFICE}.spreadsheetml.sheet`,
    ".pptx": `${OFFICE}.presentationml.presentation`,
    ".odt": `${OPEN_DOCUMENT}.text`,
    ".ods": `${OPEN_DOCUMENT}.spreadsheet`,
    ".odp": `${OPEN_DOCUMENT}.presentation`,
  }),
);

async function load(path: string, limits: Limits): Promise<Source> {
  const source = { url: pathToFileURL(path), contentType: "" };
  try {
    // Before it is opened: opening a pipe waits for a writer.
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? "it is a folder" : "it is no regular file");
    const file = await open(path);
    try {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
      limits.checkSize(stats.size, "The file", defaultMaxBytesOf({ ...source, body: buffer.subarray(0, bytesRead) }));
      return { ...source, body: await limits.race(file.readFile()) };
    } finally {
      await file.close();
    }
  } catch (error) {
    limits.checkTime();
    if (error instanceof FetchError) throw error;
    const cause = (error as NodeJS.ErrnoException).code === "ENOENT" ? "there is no such file" : reasonOf(error);
    throw new FetchError(
      "no_file",
      `Could not read ${path}: ${cause}.`,
      "Check the path, and that the file may be read.",
    );
  }
}

async function read(source: Source, options: FileOptions, limits: Limits): Promise<FetchReport> {
  const kind = kindOf(source);
  const ending = /\.\w+$/.exec(source.url.pathname.toLowerCase())?.[0] ?? "";
  const content_type =
    mediaTypeOf(source) || (MEDIA_TYPES.get(kind) ?? MEDIA_TYPES.get(ending) ?? "application/octet-stream");
  const retrieval: Retrieval = {
    url: source.url.href,
    content_type,
    cached: false,
    retrieval_path: "file",
    fallback_reason: null,
  };
  if (!isPage(kind)) {
    const typed = kind === "document" ? { ...source, contentType: content_type } : source;
    return reportOf(await readOther(typed, kind, limits, options), retrieval, options);
  }
  const page = await openPage(source, kind, limits, resourcesOf({ readResource: options.readSheet }));
  if (page.needsScripts) retrieval.fallback_reason = "needs_scripts";
  return reportOf(await readPage(page, limits, options), retrieval, options);
}

async function readFrom(get: (limits: Limits) => Source | Promise<Source>, options: FileOptions): Promise<FetchReport> {
  checkContentOptions(options);
  const limits = new Limits(options.maxBytes, options.timeout ?? 30, options.signal);
  try {
    return await read(await get(limits), options, limits);
  } finally {
    limits.release();
  }
}

/** Reads a page or document on disk as `fetchPage` reads one from a server. It makes no request. */
export function readLocalFile(path: string, options: FileOptions = {}): Promise<FetchReport> {
  return readFrom((limits) => load(resolve(path), limits), options);
}

/** Reads one that is in memory already, such as a document that a browser has loaded. */
export function readBytes(bytes: Uint8Array, contentType: string, options: ContentOptions = {}): Promise<FetchReport> {
  return readFrom((limits) => {
    const source = { url: new URL("about:blank"), contentType, body: Buffer.from(bytes) };
    limits.checkSize(bytes.length, "The document", defaultMaxBytesOf(source));
    return source;
  }, options);
}
