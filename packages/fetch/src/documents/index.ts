import type { ReadDocument, ReadOptions } from "../content.ts";
import { FetchError, reasonOf } from "../errors.ts";
import type { Limits } from "../limits.ts";
import { Archive } from "./common/archive.ts";
import { encrypted, unreadable } from "./common/failures.ts";
import { Omissions } from "./common/omissions.ts";
import type { Reading } from "./common/reading.ts";
import { mainPartOf } from "./ooxml/package.ts";

const FORMATS = "Pages, text, JSON, PDF, DOCX, XLSX, PPTX, ODF and EPUB can be read. Save others with `itb download`.";

async function readerFor(archive: Archive): Promise<(reading: Reading, main: string) => ReadDocument> {
  if (archive.has("content.xml")) return (await import("./odf/index.ts")).readOdf;
  const main = mainPartOf(archive) ?? "";
  if (main.startsWith("word/")) return (await import("./ooxml/docx.ts")).readDocx;
  if (main.startsWith("xl/") && !main.endsWith(".bin")) return (await import("./ooxml/xlsx.ts")).readXlsx;
  if (main.startsWith("ppt/")) return (await import("./ooxml/pptx.ts")).readPptx;
  throw new FetchError("bad_input", "This ZIP archive holds no document, or a damaged one.", FORMATS);
}

async function readArchive(archive: Archive, limits: Limits, { include }: ReadOptions): Promise<ReadDocument> {
  if (archive.has("META-INF/container.xml")) return (await import("./epub.ts")).readEpub(archive, limits);
  const read = await readerFor(archive);
  const omissions = new Omissions();
  const document = limits.run(() => read({ archive, limits, include, omissions }, mainPartOf(archive) ?? ""));
  return { ...document, omitted: omissions.all };
}

export async function readDocument(
  bytes: Buffer,
  mediaType: string,
  limits: Limits,
  options: ReadOptions,
): Promise<ReadDocument> {
  const start = bytes.subarray(0, 1024).toString("latin1");
  try {
    if (start.startsWith("PK")) return await readArchive(new Archive(bytes, limits), limits, options);
    if (start.includes("%PDF-")) return await (await import("./pdf/index.ts")).readPdf(bytes, limits, options);
  } catch (error) {
    limits.checkTime();
    throw error instanceof FetchError ? error : unreadable(reasonOf(error));
  }
  if (start.startsWith("\xd0\xcf\x11\xe0")) {
    // Office wraps a document that has a password in its old container.
    if (bytes.includes("EncryptedPackage", 0, "utf16le")) throw encrypted();
    throw new FetchError(
      "bad_input",
      "This is an old binary Office file (DOC, XLS or PPT), or an encrypted one.",
      FORMATS,
    );
  }
  if (/pdf|document|epub/.test(mediaType)) throw unreadable(`it does not begin as ${mediaType} does`);
  throw new FetchError("bad_input", `This is ${mediaType || "binary data"}, which has no text to read.`, FORMATS);
}
