import type { ReadDocument, ReadOptions } from "../content.ts";
import { FetchError, reasonOf } from "../errors.ts";
import type { Limits } from "../limits.ts";
import { Archive } from "./common/archive.ts";
import { encrypted, unreadable } from "./common/failures.ts";
import { mainPartOf } from "./ooxml/package.ts";

const FORMATS = "Pages, text, JSON, PDF, DOCX, XLSX, PPTX, ODF and EPUB can be read. Save others with `itb download`.";

async function readArchive(archive: Archive, limits: Limits): Promise<ReadDocument> {
  if (archive.has("META-INF/container.xml")) return (await import("./epub.ts")).readEpub(archive, limits);
  if (archive.has("content.xml"))
    return import("./odf/index.ts").then(({ readOdf }) => limits.run(() => readOdf(archive, limits)));
  const main = mainPartOf(archive) ?? "";
  if (main.startsWith("word/")) return import("./ooxml/docx.ts").then(({ readDocx }) => readDocx(archive, main));
  if (main.startsWith("xl/"))
    return import("./ooxml/xlsx.ts").then(({ readXlsx }) => limits.run(() => readXlsx(archive, main, limits)));
  if (main.startsWith("ppt/"))
    return import("./ooxml/pptx.ts").then(({ readPptx }) => limits.run(() => readPptx(archive, main)));
  throw new FetchError("bad_input", "This ZIP archive holds no document, or a damaged one.", FORMATS);
}

export async function readDocument(
  bytes: Buffer,
  mediaType: string,
  limits: Limits,
  options: ReadOptions,
): Promise<ReadDocument> {
  const start = bytes.subarray(0, 1024).toString("latin1");
  try {
    if (start.startsWith("PK")) return await readArchive(new Archive(bytes, limits), limits);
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
