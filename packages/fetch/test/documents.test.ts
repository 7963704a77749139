import { rmSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { PARAGRAPHS, STATEMENT, writeDocuments } from "./support/documents.ts";
import { fetched, send } from "./support/server.ts";

let documents: ReturnType<typeof writeDocuments>;
beforeAll(() => {
  documents = writeDocuments();
  return () => rmSync(documents.folder, { recursive: true });
});

const readBytes = (bytes, options) => fetched(send("application/octet-stream", bytes), options);
const read = (name, options) => readBytes(documents.bytes(name), options);
const fails = (call, code, message) =>
  expect(call).rejects.toMatchObject({ code, message: expect.stringMatching(message) });

const SMALL = { maxBytes: 1 << 20 };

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
  await fails(readBytes(huge, SMALL), "too_large", /unpacked/);
  // The archive's directory may lie about the size.
  huge.writeUInt32LE(100, huge.lastIndexOf(part) - 46 + 24);
  await fails(readBytes(huge, SMALL), "too_large", /unpacked/);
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
  await fails(readBytes(repeated, SMALL), "too_large", /text/);
  const stream = Buffer.concat([
    Buffer.from("\n99 0 obj\n<</Filter/FlateDecode>>\nstream\n"),
    deflateSync(Buffer.alloc(17 << 20)),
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

const tokensOf = (text) => text.match(/[\p{L}\d]+/gu);
const cellsOf = (markdown) =>
  markdown
    .split("\n")
    .filter((line) => /^\|.*\w/.test(line))
    .map((line) => line.slice(2, -2).split(" | "));

test.each(["ruled", "unruled"])(
  "a %s statement keeps its empty cells, and its header on the next page",
  async (name) => {
    const { content, metadata } = await read(`${name}.pdf`);
    const rows = cellsOf(content);
    expect(rows.filter(([date]) => date === "Date")).toHaveLength(metadata.pages);
    expect(rows.filter(([date], index) => index === 0 || date !== "Date")).toEqual(STATEMENT);
  },
);

test("two columns are read one after the other", async () => {
  expect((await read("columns.pdf")).content.split("\n\n")).toEqual(PARAGRAPHS);
});

test.each(["report", "book", "contract", "unruled"])(
  "%s.pdf has the words of pdftotext -layout, in its order",
  async (name) => {
    const withoutRepeatedHeaders = (text) =>
      text.replace(/(?<=Balance.*)Date\W+Description\W+Paid out\W+Paid in\W+Balance/gs, "");
    const theirs = String(documents.run("pdftotext", ["-layout", `${name}.pdf`, "-"]));
    const ours = (await read(`${name}.pdf`, { format: "text" })).content;
    // pdftotext itself joins a raised mark to its figure.
    expect(tokensOf(withoutRepeatedHeaders(ours).replaceAll("^", ""))).toEqual(tokensOf(theirs));
  },
);

test.each(["docx", "odt"])("report.%s has the words that pandoc reads in the report", async (format) => {
  // Its reader of ODT drops the header of a table.
  const theirs = tokensOf(String(documents.run("pandoc", ["report.docx", "-t", "plain"])));
  const ours = tokensOf((await read(`report.${format}`, { format: "text" })).content);
  expect(ours.slice(ours.indexOf("Ferries"))).toEqual(theirs.slice(theirs.indexOf("Ferries")));
});

test.each(["docx", "odt"])(
  "a contract in %s has the numbers that LibreOffice prints, and no hidden style",
  async (format) => {
    const { content } = await read(`contract.${format}`);
    expect(content.slice(0, content.indexOf("\n\nChart"))).toBe(
      "# 7 Terms\n\n1. Payment\n\nThe fine is $250^1 at most.\n\n2. Termination\n3. Liability\n   - (a) Capped\n   - (b) Insured\n     - iv) Abroad\n\n## 7.1 Fees",
    );
    const printed = String(documents.run("pdftotext", ["-layout", "contract.pdf", "-"])).replace(/\s+/g, "");
    for (const clause of ["7Terms", "3.Liability", "(b)Insured", "iv)Abroad", "7.1Fees"])
      expect(printed).toContain(clause);
  },
);

test.each(["docx", "odt"])("the comments and headers of %s come on request", async (format) => {
  const { content } = await read(`contract.${format}`, { include: ["annotations", "headers"] });
  expect(content).toMatch(/^\[Header: Draft four\]\n.*at most\. \[Comment by Ada: Too low\]/s);
});

test.each(["contract.docx", "chart.pptx", "chart.odp"])("the chart in %s gives its data", async (name) => {
  expect((await read(name)).content).toContain(
    "Chart: Catch\n\n|  | Tons |\n| --- | --- |\n| Narvik | 812 |\n| Hull | 365 |",
  );
});

test("a chart that keeps no data is marked and listed", async () => {
  const part = Object.keys(unzipSync(documents.bytes("chart.pptx"))).find((name) =>
    /charts\/chart\d+\.xml$/.test(name),
  );
  const report = await readBytes(
    edited("chart.pptx", part, (xml) => xml.replace(/<c:numCache>.*?<\/c:numCache>/gs, "")),
  );
  expect(report).toMatchObject({
    content: "## Slide 1\n\n[Left out: a chart]",
    omitted: [{ kind: "chart", where: "slide 1" }],
  });
});

test.each(["docx", "odt", "pptx"])("equations and a list's own start survive in %s", async (format) => {
  const { content } = await read(`maths.${format}`);
  expect(content).toMatch(/Mix \(a ?\+ ?1\)\/2 of it with x\^2 and √\(?y/);
  expect(content).toContain("3. Sift\n4. Knead");
});

test("a speaker's notes come on request", async () => {
  expect((await read("maths.pptx")).content).not.toContain("slowly");
  expect((await read("maths.pptx", { include: ["annotations"] })).content).toContain("[Speaker's notes: Speak slowly]");
});

function workbookOf(rows, formats = []) {
  const parts = unzipSync(documents.bytes("book.xlsx"));
  const styles = `<styleSheet><cellXfs><xf/>${formats.map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;
  const sheet = `<worksheet><sheetData>${rows.map((cells) => `<row>${cells}</row>`).join("")}</sheetData></worksheet>`;
  return Buffer.from(
    zipSync({ ...parts, "xl/styles.xml": strToU8(styles), "xl/worksheets/sheet1.xml": strToU8(sheet) }, { level: 1 }),
  );
}

test.each([
  [31, 45726, "2025-03-10"],
  [57, 45726, "2025-03-10"],
  [55, 0.5, "12:00:00"],
  [37, -1234567.89, "(1,234,568)"],
  [39, -1234567.89, "(1,234,567.89)"],
  [13, 0.3125, "5/16"],
  [47, 0.001, "01:26.4"],
])("the built-in format %i shows %d as %s", async (id, value, shown) => {
  expect(cellsOf((await readBytes(workbookOf([`<c s="1"><v>${value}</v></c>`], [id]))).content)).toEqual([[shown]]);
});

test("a formula without a value is marked and listed", async () => {
  const xlsx = await readBytes(
    workbookOf(["<c><v>20</v></c>", "<c><f>A1+17</f></c>", '<c t="str"><f>""</f><v></v></c>']),
  );
  expect(cellsOf(xlsx.content)).toEqual([["20"], ["[Left out: the value of =A1+17]"]]);
  expect(xlsx.omitted).toEqual([{ kind: "formula", where: "Fares!A2" }]);
  const bare = (xml) =>
    xml.replace(
      /<table:table-cell [^>]*"9\.5".*?<\/table:table-cell>/,
      '<table:table-cell table:formula="of:=9+0.5"/>',
    );
  expect((await readBytes(edited("book.ods", "content.xml", bare))).omitted).toEqual([
    { kind: "formula", where: "Fares!D2" },
  ]);
});

test("a workbook gives the same with and without a selector", async () => {
  expect((await read("book.xlsx", { selector: "h2, table" })).content).toBe((await read("book.xlsx")).content);
});

test("a workbook of 50,000 rows is within the default limit", async () => {
  const cells = (row) => `<c t="inlineStr"><is><t>Order ${row}</t></is></c>${`<c><v>${row}.5</v></c>`.repeat(7)}`;
  const book = workbookOf(Array.from({ length: 50_000 }, (_, row) => cells(row)));
  expect(cellsOf((await readBytes(book, { focus: ["Order 49999"], timeout: 120 })).content)[1]).toEqual([
    "Order 49999",
    ...Array(7).fill("49999.5"),
  ]);
}, 150_000);

/** Overwrites some bytes: of the file, which a checksum mostly catches, or of one part, which is then packed anew. */
function damaged(name, [partNumber, isInside, changes]) {
  const spoil = (bytes) => {
    for (const [place, text] of changes) bytes.write(text, place % bytes.length, "latin1");
    return bytes;
  };
  const bytes = documents.bytes(name);
  if (!isInside || name.endsWith(".pdf")) return spoil(bytes);
  const parts = unzipSync(bytes);
  const names = Object.keys(parts).filter(
    (part) => parts[part].length && /content|document|sheet|slide\d|chart\d|styles|numbering|ch001/.test(part),
  );
  const part = names[partNumber % names.length];
  return Buffer.from(zipSync({ ...parts, [part]: spoil(Buffer.from(parts[part])) }, { level: 0 }));
}

test.each([
  "contract.docx",
  "contract.odt",
  "book.xlsx",
  "book.ods",
  "chart.pptx",
  "chart.odp",
  "report.epub",
  "contract.pdf",
])("a damaged %s gives a result or bad_input", async (name) => {
  const change = fc.tuple(
    fc.noBias(fc.nat()),
    fc.constantFrom("\0", "<", '"', "-1", "99999999", "/>", "\xff\xff\xff\xff", " 0 R "),
  );
  const damage = fc.tuple(fc.nat(), fc.boolean(), fc.array(change, { minLength: 1, maxLength: 6 }));
  const isRead = async (how) => {
    const outcome = await readBytes(damaged(name, how)).then(
      () => "read",
      (error) => error.code ?? error,
    );
    expect(["read", "bad_input"]).toContain(outcome);
  };
  await fc.assert(fc.asyncProperty(damage, isRead), { seed: 18, numRuns: 25 });
});
