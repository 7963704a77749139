import { expect, test } from "vitest";
import { fontOf, pdfOf, pictureOf, streamOf, textAt } from "./support/documents-pdf.ts";
import { fetched, send } from "./support/server.ts";

const read = (bytes, options) => fetched(send("application/pdf", bytes), options);
const contentOf = async (...args) => (await read(pdfOf(...args))).content;
const rowsAt = (xs, rows) =>
  rows
    .map((cells, row) => cells.map((cell, column) => (cell ? textAt(xs[column], 700 - 20 * row, cell) : "")).join(""))
    .join("");
const PICTURE = { objects: [pictureOf(8)], resources: "/XObject<</P 10 0 R>>" };
const SCAN = "q 600 0 0 800 0 0 cm /P Do Q\n";

test("text is read by its place, not in the order of drawing", async () => {
  const content =
    textAt(200, 680, "31 March") + textAt(200, 700, "1 March") + textAt(50, 680, "Due:") + textAt(50, 700, "Sent:");
  expect(await contentOf(content)).toBe("Sent: 1 March\n\nDue: 31 March");
});

test("a turned page reads like any other", async () => {
  const content = `0 1 -1 0 600 0 cm ${textAt(50, 500, "First line of it")}${textAt(50, 486, "and the second")}`;
  expect(await contentOf(content, { page: "/Rotate 90" })).toBe("First line of it and the second");
});

test.each([
  ["in a smaller font", "/F1 8 Tf 4 Ts (1) Tj /F1 12 Tf 0 Ts"],
  ["at full size", "4 Ts (1) Tj 0 Ts"],
])("a mark that is raised %s is not a digit of the figure", async (_, mark) => {
  expect(await contentOf(`BT /F1 12 Tf 50 700 Td (Pay $250) Tj ${mark} ( now) Tj ET`)).toBe("Pay $250^1 now");
});

test("overprinted text is given once, and double letters twice", async () => {
  const twice = textAt(50, 700, "Bill 1100") + textAt(50.4, 700.3, "Bill 1100");
  const byGlyph = "BT /F1 12 Tf 50 600 Td [(a) 530 (a) (l) 200 (l) (l) 200 (l)] TJ ET";
  expect(await contentOf(twice + byGlyph)).toBe("Bill 1100\n\nall");
});

test("a column that is empty keeps its place, and a label may span columns", async () => {
  const rows = [
    ["Date", "Item", "Out", "In", "Balance"],
    ["Brought forward from May", "", "", "", "50.00"],
    ["1 June", "Rope", "20.00", "", "30.00"],
    ["2 June", "Tar", "17.00", "", "13.00"],
  ];
  const lines = (await contentOf(rowsAt([50, 120, 300, 380, 460], rows))).split("\n");
  expect(lines.toSpliced(1, 1)).toEqual(rows.map((cells) => `| ${cells.join(" | ")} |`));
});

test("where columns are in doubt, the layout is kept", async () => {
  const content =
    rowsAt([50, 200], [["Port", "Tons landed in either year"]]) +
    textAt(50, 680, "Hull") +
    textAt(200, 680, "812") +
    textAt(300, 680, "365");
  expect(await contentOf(content)).toMatch(/^```\nPort +Tons landed in either year\nHull +812 +365\n```$/);
});

test("right-to-left cells stay apart, and their numbers stay in order", async () => {
  const cell = (x, y, codes) => `BT /F2 12 Tf ${x} ${y} Td (${codes}) Tj ET\n`;
  const content = cell(400, 700, "BA") + cell(300, 700, "CDC") + cell(400, 680, "DB") + cell(300, 680, "436");
  const markdown = await contentOf(content, { objects: fontOf(10, [..."שםדו"]), fonts: "/F2 10 0 R" });
  expect(markdown).toBe("| שם | דוד |\n| --- | --- |\n| םו | 436 |");
});

test("ligatures are spelt out, and a glyph with no character is marked", async () => {
  const font = { objects: fontOf(10, ["ﬃ", "ti", "\ue123"]), fonts: "/F2 10 0 R" };
  expect(await contentOf("BT /F2 12 Tf 50 700 Td (oAce acBon) Tj ET", font)).toBe("office action");
  const { content, omitted } = await read(pdfOf("BT /F2 12 Tf 50 700 Td (acCon) Tj ET", font));
  expect([content, omitted]).toEqual([
    expect.stringMatching(/^ac\ufffdon\n\n\[Left out: /),
    [{ kind: "characters", where: "page 1" }],
  ]);
  const named = "BT /F2 12 Tf 50 700 Td (ac) Tj /Span<</ActualText (ti)>> BDC (C) Tj EMC (on) Tj ET";
  expect(await contentOf(named, font)).toBe("action");
});

test.each([
  ["UniJIS-UCS2-H", "Japan1", "54088a08", "合計"],
  ["90ms-RKSJ-H", "Japan1", "8d878c76", "合計"],
  ["UniJIS-UCS2-V", "Japan1", "54088a08", "合計"],
  ["GBK-EUC-H", "GB1", "d6d0cec4", "中文"],
  ["KSCms-UHC-H", "Korea1", "c7d1b1db", "한글"],
])("text in the predefined encoding %s is read", async (encoding, ordering, codes, text) => {
  const objects = [
    `<</Type/Font/Subtype/Type0/BaseFont/Any/Encoding/${encoding}/DescendantFonts[11 0 R]>>`,
    `<</Type/Font/Subtype/CIDFontType0/BaseFont/Any/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/FontDescriptor<</FontName/Any/Flags 6>>>>`,
  ];
  expect(await contentOf(`BT /F2 12 Tf 50 700 Td <${codes}> Tj ET`, { objects, fonts: "/F2 10 0 R" })).toBe(text);
});

test("text in a font that cannot be loaded is marked", async () => {
  const objects = [
    "<</Type/Font/Subtype/Type0/BaseFont/Any/Encoding/Unheard-H/DescendantFonts[<</Subtype/CIDFontType0/FontDescriptor<</FontName/Any>>>>]>>",
  ];
  const report = await read(
    pdfOf(`${textAt(50, 750, "Total")}BT /F2 12 Tf 50 700 Td <54088a08> Tj ET`, { objects, fonts: "/F2 10 0 R" }),
  );
  expect(report.omitted).toEqual([{ kind: "characters", where: "page 1" }]);
});

const smuggled = textAt(50, 600, "smuggled");
test.each([
  ["on a layer that is off", `/OC /L BDC ${smuggled} EMC`],
  ["outside its clip", `q 0 0 10 10 re W n ${smuggled} Q`],
  ["off the page", textAt(700, 600, "smuggled")],
  ["under a box", `${smuggled} 40 590 200 30 re f`],
  ["in the colour of its box", `0 0 1 rg 40 590 200 30 re f ${smuggled}`],
  ["white, on a page with a picture elsewhere", `q 20 0 0 20 9 9 cm /P Do Q 1 g ${smuggled}`],
  ["unpainted", `3 Tr ${smuggled}`],
  ["transparent", `/Clear gs ${smuggled}`],
  ["tiny", textAt(50, 600, "smuggled", 1)],
])("text %s is left out", async (_, hidden) => {
  const resources = `${PICTURE.resources}/Properties<</L 11 0 R>>/ExtGState<</Clear<</ca 0>>>>`;
  const extras = {
    objects: [...PICTURE.objects, "<</Type/OCG/Name(L)>>"],
    resources,
    catalog: "/OCProperties<</OCGs[11 0 R]/D<</OFF[11 0 R]>>>>",
  };
  expect(await contentOf(textAt(50, 700, "Shown") + hidden, extras)).toBe("Shown");
});

test("white text on a box, and text under a highlighter, are kept", async () => {
  const content = `40 690 200 30 re f 1 g ${textAt(50, 700, "Reversed")} 0 g ${textAt(50, 600, "Marked")} /Pen gs 1 1 0 rg 40 590 200 30 re f`;
  expect(await contentOf(content, { resources: "/ExtGState<</Pen<</BM/Multiply>>>>" })).toBe("Reversed\n\nMarked");
});

test("a scanned page is marked in its place, unless it has a transcript", async () => {
  const report = await read(
    pdfOf([textAt(50, 700, "Before"), SCAN, `${SCAN} 3 Tr ${textAt(50, 700, "Transcribed")}`], PICTURE),
  );
  expect(report.content).toBe("Before\n\n[Left out: scanned page 2]\n\nTranscribed");
  expect(report.omitted).toEqual([{ kind: "scanned_page", where: "page 2" }]);
  expect((await read(pdfOf(SCAN + textAt(300, 20, "Page 4"), PICTURE))).omitted).toEqual([
    { kind: "picture", where: "page 1" },
  ]);
  await expect(read(pdfOf([SCAN, SCAN], PICTURE))).rejects.toMatchObject({ code: "bad_input" });
});

test("a form's values stand beside their labels, and comments come on request", async () => {
  const field = (y, entries) => `<</Type/Annot/Subtype/Widget/Rect[150 ${y - 4} 300 ${y + 14}]${entries}>>`;
  const objects = [
    field(700, "/FT/Tx/T(f1)/V(Lovelace)"),
    field(670, "/FT/Ch/T(f2)/Ff 131072/Opt[[(no)(Norway)]]/V(no)"),
    field(640, "/FT/Btn/T(f3)/V/Yes/AS/Yes/AP<</N<</Yes 17 0 R>>>>"),
    field(610, "/FT/Tx/T(f4)/Ff 8192/V(smuggled)"),
    field(580, "/FT/Tx/T(f5)/F 2/V(smuggled)"),
    field(300, "/FT/Tx/T(Reference)/V(A-17)"),
    "<</Type/Annot/Subtype/Text/Rect[400 650 420 670]/T(Ada)/Contents(Check this)>>",
    streamOf("/Subtype/Form/BBox[0 0 9 9]", ""),
  ];
  const fields = "10 0 R 11 0 R 12 0 R 13 0 R 14 0 R 15 0 R";
  const labels = ["Surname:", "Country:", "Agreed:"].map((label, row) => textAt(50, 700 - 30 * row, label)).join("");
  const form = pdfOf(labels, {
    objects,
    page: `/Annots[${fields} 16 0 R]`,
    catalog: `/AcroForm<</Fields[${fields}]>>`,
  });
  expect((await read(form)).content).toBe("Surname: Lovelace\n\nCountry: Norway\n\nAgreed: [x]\n\nReference: A-17");
  expect((await read(form, { include: ["annotations"] })).content).toContain("[Comment by Ada: Check this]");
});

test("a selector reads only the pages that it names", async () => {
  const book = pdfOf([textAt(50, 700, "One"), SCAN, textAt(50, 700, "Three")], PICTURE);
  const { content, omitted = [], metadata } = await read(book, { selector: "#page-3, #page-1 p" });
  expect([content, omitted, metadata.pages]).toEqual(["One\n\nThree", [], 3]);
  await expect(read(book, { selector: "#page-4" })).rejects.toMatchObject({ code: "not_found" });
});

test("a PDF of 30 MB is within the default limit", async () => {
  const pages = Array.from(
    { length: 30 },
    (_, page) => `q 300 0 0 300 50 50 cm /P${page} Do Q ${textAt(50, 700, `Plate ${page}`)}`,
  );
  const resources = `/XObject<<${pages.map((_, page) => `/P${page} ${10 + page} 0 R`).join("")}>>`;
  const { content, omitted } = await read(pdfOf(pages, { objects: pages.map(() => pictureOf(1024)), resources }));
  expect(content).toMatch(/Plate 29\n\n\[Left out: a picture on page 30\]$/);
  expect(omitted).toHaveLength(30);
});

test("long cells that are drawn row by row are no columns of prose", async () => {
  const cell = (x, y, word) =>
    [0, 1, 2].map((line) => textAt(x, y - 14 * line, `${word} goes on and on over the line`)).join("");
  const content = cell(50, 700, "first") + cell(320, 700, "second") + cell(50, 650, "third") + cell(320, 650, "fourth");
  expect(await contentOf(content)).toMatch(/\| first [^|]+\| second [^|]+\|\n\| third [^|]+\| fourth [^|]+\|$/);
});

test("a watermark follows the page's text, and is no heading", async () => {
  const watermark = `q 0.82 0.57 -0.57 0.82 0 0 cm ${textAt(400, 200, "DRAFT COPY", 60)} Q`;
  expect(await contentOf(watermark + textAt(50, 400, "The fee is fixed"))).toBe("The fee is fixed\n\nDRAFT COPY");
});

test("the text that a span names is found in a form, and in a page of several streams", async () => {
  const span = (y) => `BT /F2 12 Tf 50 ${y} Td /Span<</ActualText<FEFF0915093F>>> BDC (AB) Tj EMC (C) Tj ET`;
  const objects = [
    ...fontOf(10, [..."िकस"]),
    streamOf("/Subtype/Form/BBox[0 0 600 800]", span(600)),
    streamOf("", "/X Do"),
    streamOf("", span(700)),
  ];
  const file = pdfOf("", {
    objects,
    fonts: "/F2 10 0 R",
    resources: "/XObject<</X 12 0 R>>",
    page: "/Contents[13 0 R 14 0 R]",
  });
  const withoutTable = Buffer.from(file.toString("latin1").replace(/startxref\n\d+/, "startxref\n7"), "latin1");
  for (const each of [file, withoutTable]) {
    const { content, omitted = [] } = await read(each);
    expect([content, omitted]).toEqual(["किस\n\nकिस", []]);
  }
});

test("Indic letters that are only known in the order of drawing are marked", async () => {
  const file = pdfOf("BT /F2 12 Tf 50 700 Td (ABC) Tj ET", { objects: fontOf(10, [..."िकस"]), fonts: "/F2 10 0 R" });
  expect((await read(file)).omitted).toEqual([{ kind: "spelling", where: "page 1" }]);
});

test("a vowel sign that is drawn above the line stays with its Arabic letter", async () => {
  const content = "BT /F2 12 Tf 50 700 Td 6 Ts [(A) 667] TJ 0 Ts (BC) Tj ET";
  expect(await contentOf(content, { objects: fontOf(10, ["\u064f", "م", "ك"]), fonts: "/F2 10 0 R" })).toBe("كم\u064f");
});

test("struck words are marked, and those under a grid line or over an underline are not", async () => {
  const rules = "76 703 m 139 703 l S 0 603 m 600 603 l S 50 498 m 79 498 l S\n";
  const content = textAt(50, 700, "Was $300 a year now $250") + textAt(50, 600, "Crossed") + textAt(50, 500, "Lined");
  expect(await contentOf(rules + content)).toBe("Was ~~$300 a year~~ now $250\n\nCrossed\n\nLined");
});

test("a heading over two ruled columns counts for the first, and a wrapped code keeps its hyphen", async () => {
  const rules = "140 650 m 140 715 l S 340 650 m 340 715 l S 240 650 m 240 695 l S\n";
  const head = textAt(50, 700, "Port") + textAt(225, 700, "Landed") + textAt(350, 700, "Crew");
  const row = (y, cells) => cells.map((cell, at) => textAt([50, 150, 310, 390][at], y, cell)).join("");
  const content = rules + head + row(680, ["Hull", "12", "7", "3"]) + row(660, ["Cork", "", "9", "4"]);
  expect(await contentOf(content)).toBe(
    "| Port | Landed |  | Crew |\n| --- | --- | --- | --- |\n| Hull | 12 | 7 | 3 |\n| Cork |  | 9 | 4 |",
  );
  expect(await contentOf(textAt(50, 700, "Order R-") + textAt(50, 686, "10 now"))).toBe("Order R-10 now");
});

test("short columns of prose are read one after the other, also just above a table", async () => {
  const column = (x, word) =>
    [0, 1, 2, 3].map((line) => textAt(x, 700 - 14 * line, `${word} goes on and on over the line`)).join("");
  const row = (y, cells) => cells.map((cell, at) => textAt([60, 180, 400][at], y, cell)).join("");
  const content =
    column(50, "first") + column(320, "second") + row(625, ["Port", "In", "Out"]) + row(605, ["Hull", "1", "2"]);
  expect(await contentOf(content)).toMatch(/^(first [a-z ]+)\n\n(second [a-z ]+)\n\n\| Port \| In \| Out \|/);
});
