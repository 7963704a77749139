import { rmSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { writeDocuments } from "./support/documents.ts";
import { fetched, send } from "./support/server.ts";

let documents: ReturnType<typeof writeDocuments>;
beforeAll(() => {
  documents = writeDocuments();
  return () => rmSync(documents.folder, { recursive: true });
});

const readBytes = (bytes, options) =>
  fetched(send("application/octet-stream", bytes), { maxBytes: 5 << 20, ...options });
const read = (name, options) => readBytes(documents.bytes(name), options);
const fails = (call, code, message) =>
  expect(call).rejects.toMatchObject({ code, message: expect.stringMatching(message) });

function edited(name, part, edit) {
  const parts = unzipSync(documents.bytes(name));
  return Buffer.from(zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part] ?? new Uint8Array()))) }));
}

test.each(["docx", "odt", "epub", "pptx", "odp", "pdf"])(
  "%s keeps its words, structure and metadata",
  async (format) => {
    const report = await read(`report.${format}`);
    expect(report).toMatchObject({ title: "Harbour report", metadata: { author: "Ada Byron" } });
    const sentence =
      format === "pdf" ? "hourly from the north pier" : "**hourly** from the [north pier](https://harbour.test/pier)";
    for (const part of [
      "# Ferries\n",
      `Boats leave ${sentence}, café`,
      "- Bikes ride free\n",
      "| Sunday | 18:00 |",
      "Except in fog.",
    ]) {
      expect(report.content).toContain(part);
    }
    expect((await read(`report.${format}`, { focus: ["monday"] })).content).not.toMatch(/Sunday|Boats/);
  },
);

test.each(["xlsx", "ods"])("%s shows its values as formatted, and no hidden row, column or sheet", async (format) => {
  expect((await read(`book.${format}`)).content).toBe(
    "## Fares\n\n| Route | From | Full | Price |\n| --- | --- | --- | --- |\n| North & back | 2024-03-09 | 12.5% | 9.5 |\n| South |  |  | free |",
  );
});

test.each(["docx", "epub", "pdf"])("hidden text of %s is left out", async (format) => {
  expect((await read(`hiding.${format}`)).content).toMatch(/(^|\n)Plain words$/);
});

test.each(["pptx", "odp"])("a hidden slide of %s is left out", async (format) => {
  expect((await read(`hiding.${format}`)).content).toMatch(/^## Slide 1\n\nPlain .*words$/);
});

test("a selector picks a page of a PDF", async () => {
  expect((await read("report.pdf", { selector: "#page-1", format: "text" })).content).toBe(
    "Harbour report\n\nAda Byron",
  );
});

test.each(["report.docx", "report.odt", "report.epub", "report.pptx", "book.xlsx", "report.pdf"])(
  "half of %s is damaged",
  async (name) => {
    const bytes = documents.bytes(name);
    await fails(readBytes(bytes.subarray(0, bytes.length / 2)), "bad_input", /damaged/);
  },
);

test.each([
  ["report.docx", "word/document.xml"],
  ["report.odt", "content.xml"],
  ["book.xlsx", "xl/worksheets/sheet1.xml"],
  ["report.pptx", "ppt/slides/slide1.xml"],
])("%s with a torn or a huge part is refused", async (name, part) => {
  await fails(readBytes(edited(name, part, (xml) => xml.slice(0, -200))), "bad_input", /damaged/);
  const huge = edited(name, part, (xml) => xml + " ".repeat(6 << 20));
  await fails(readBytes(huge), "too_large", /unpacked/);
  // The archive's directory may lie about the size.
  huge.writeUInt32LE(100, huge.lastIndexOf(part) - 46 + 24);
  await fails(readBytes(huge), "too_large", /unpacked/);
});

test("a PDF with a garbled page is damaged, not shorter", async () => {
  const bytes = documents.bytes("report.pdf");
  const start = bytes.indexOf("stream\n") + 20;
  await fails(readBytes(bytes.fill(0, start, start + 40)), "bad_input", /damaged/);
});

test("a small file cannot ask for endless text", async () => {
  const repeated = edited("book.ods", "content.xml", (xml) =>
    xml.replace("<table:table-row", '$& table:number-rows-repeated="999999999"'),
  );
  await fails(readBytes(repeated), "too_large", /text/);
  const stream = Buffer.concat([
    Buffer.from("\n99 0 obj\n<</Filter/FlateDecode>>\nstream\n"),
    deflateSync(Buffer.alloc(6 << 20)),
  ]);
  await fails(readBytes(Buffer.concat([documents.bytes("report.pdf"), stream])), "too_large", /unpacked/);
});

test("an encrypted document is named as such", async () => {
  const office = Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from("EncryptedPackage", "utf16le")]);
  const odf = edited("report.odt", "META-INF/manifest.xml", () => "<manifest><encryption-data/></manifest>");
  const epub = edited(
    "report.epub",
    "META-INF/encryption.xml",
    () => '<encryption><CipherReference URI="EPUB/text/ch001.xhtml"/></encryption>',
  );
  for (const bytes of [documents.bytes("locked.pdf"), office, odf, epub])
    await fails(readBytes(bytes), "bad_input", /is encrypted/);
});

test("what only claims to be a document is refused", async () => {
  await fails(fetched(send("application/pdf", "Sorry")), "bad_input", /damaged/);
  await fails(readBytes(zipSync({ "a.txt": strToU8("a") })), "bad_input", /no document/);
});
