import { constants, inflateSync } from "node:zlib";
import { getDocumentProxy, getMeta, getResolvedPDFJS } from "unpdf";
import type { ReadDocument } from "../../content.ts";
import { brief, metadataOf } from "../../content.ts";
import { FetchError, reasonOf } from "../../errors.ts";
import type { Limits } from "../../limits.ts";
import { escapeHtml } from "../../markdown/dom.ts";
import { encrypted, unreadable } from "../common/failures.ts";
import { tag } from "../common/xml.ts";
import { shownItems } from "./hidden.ts";
import { linesOf, pagesHtml, type TextLine } from "./layout.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A PDF's drawings and fonts unpack to several times its size, and are not its text. */
const ALL_STREAMS_FACTOR = 10;

/** PDF.js unpacks streams without a limit, and skips damaged ones without a word: so they are checked first. */
function checkStreams(bytes: Buffer, limits: Limits): void {
  const maxOutputLength = Math.min(limits.maxBytes, 2 ** 31);
  const isScrambled = bytes.includes("/Encrypt");
  let total = 0;
  for (const { index, 0: keyword } of bytes.toString("latin1").matchAll(/>>\s*stream\r?\n/g)) {
    const before = bytes.toString("latin1", Math.max(0, index - 1000), index);
    const head = before.slice(before.lastIndexOf(" obj") + 1);
    if (/\/Subtype\s*\/Image|\/EmbeddedFile/.test(head)) continue;
    limits.checkTime();
    try {
      total += inflateSync(bytes.subarray(index + keyword.length), {
        maxOutputLength,
        finishFlush: constants.Z_SYNC_FLUSH,
      }).length;
    } catch (error) {
      const isDeflated = !isScrambled && /\/Filter\s*\[?\s*\/FlateDecode/.test(head) && !/\/Length\s+0\b/.test(head);
      if (error instanceof RangeError) total = Number.POSITIVE_INFINITY;
      else if (isDeflated) throw unreadable(`a compressed stream cannot be unpacked (${reasonOf(error)})`);
    }
    limits.checkSize(total / ALL_STREAMS_FACTOR, "The unpacked document");
  }
}

/** PDF.js needs this for fonts, and Node 20 lacks it. Without it, a page's drawing silently ends at the first text. */
function addTransferToFixedLength(): void {
  if ("transferToFixedLength" in ArrayBuffer.prototype) return;
  function value(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
    const copy = new Uint8Array(length);
    copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
    return copy.buffer;
  }
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", { value, writable: true, configurable: true });
}

async function open(bytes: Buffer): Promise<Pdf> {
  addTransferToFixedLength();
  try {
    // Pictures are never decoded: that is slow, and they hold no text.
    return await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, maxImageSize: 0 });
  } catch (error) {
    throw (error as Error).name === "PasswordException" ? encrypted() : error;
  }
}

async function readPages(pdf: Pdf, hasPictures: boolean, limits: Limits): Promise<TextLine[][]> {
  const { OPS } = await getResolvedPDFJS();
  const pages: TextLine[][] = [];
  let size = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    limits.checkTime();
    const page = await pdf.getPage(number);
    const [{ items }, drawing] = await Promise.all([
      page.getTextContent(),
      page.getOperatorList({ annotationMode: 0 }),
    ]);
    const texts = items.filter((item) => "str" in item);
    const lines = linesOf(shownItems(texts, drawing, OPS, hasPictures));
    size += lines.reduce((sum, line) => sum + line.text.length, 0);
    limits.checkSize(size, "The document's text");
    pages.push(lines);
    page.cleanup();
  }
  return pages;
}

/** What was filled into a form is not part of a page's text. */
async function formHtml(pdf: Pdf): Promise<string> {
  const fields = Object.values((await pdf.getFieldObjects()) ?? {}).flat() as {
    name: string;
    value?: unknown;
    hidden?: boolean;
    password?: boolean;
  }[];
  const filled = fields.filter(({ value, hidden, password }) => value && value !== "Off" && !hidden && !password);
  const lines = new Set(filled.map(({ name, value }) => tag("li", escapeHtml(`${brief(name)}: ${value}`))));
  return tag("ul", [...lines].join(""));
}

export async function readPdf(bytes: Buffer, limits: Limits): Promise<ReadDocument> {
  checkStreams(bytes, limits);
  const pdf = await open(bytes);
  try {
    const hasPictures = /\/Subtype\s*\/Image/.test(bytes.toString("latin1"));
    const pages = await readPages(pdf, hasPictures, limits);
    if (hasPictures && !pages.some((lines) => lines.length)) {
      throw new FetchError(
        "bad_input",
        "The PDF holds only pictures, such as scans.",
        "Run it through text recognition (OCR) first.",
      );
    }
    const { info } = await getMeta(pdf, { parseDates: true });
    const form = info.IsAcroFormPresent ? await formHtml(pdf) : "";
    return {
      html: pagesHtml(pages) + form,
      title: brief(info.Title),
      metadata: metadataOf({
        description: info.Subject,
        author: info.Author,
        language: info.Language,
        keywords: info.Keywords,
        published: info.CreationDate?.toJSON(),
        modified: info.ModDate?.toJSON(),
        pages: pdf.numPages,
      }),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
