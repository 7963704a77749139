import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const REPORT = `---
title: Harbour report
author: Ada Byron
---

# Ferries

Boats leave **hourly** from the [north pier](https://harbour.test/pier), café included.[^1]

- Bikes ride free
    - Tandems too
- Dogs ride free

# Fares

| Day    | Last  |
|--------|-------|
| Sunday | 18:00 |
| Monday | 22:30 |

[^1]: Except in fog.
`;

const flat = (type, styles, body, shared = "", masters = "") => `<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:dc="http://purl.org/dc/elements/1.1/" office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.${type}"
  ${Object.entries({
    office: "office",
    style: "style",
    text: "text",
    table: "table",
    draw: "drawing",
    presentation: "presentation",
    number: "datastyle",
    fo: "xsl-fo-compatible",
    svg: "svg-compatible",
    chart: "chart",
  })
    .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
    .join(" ")}>
<office:styles>${shared}</office:styles><office:automatic-styles>${styles}</office:automatic-styles>
<office:master-styles>${masters}</office:master-styles><office:body>${body}</office:body></office:document>`;

const cell = (text) => `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
const row = (cells, attributes = "") => `<table:table-row ${attributes}>${cells.join("")}</table:table-row>`;
const BOOK = flat(
  "spreadsheet",
  `<number:date-style style:name="iso"><number:year number:style="long"/><number:text>-</number:text><number:month number:style="long"/><number:text>-</number:text><number:day number:style="long"/></number:date-style>
  <number:percentage-style style:name="percent"><number:number number:decimal-places="1" number:min-decimal-places="1" number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>
  <style:style style:name="day" style:family="table-cell" style:data-style-name="iso"/>
  <style:style style:name="share" style:family="table-cell" style:data-style-name="percent"/>
  <style:style style:name="unseen" style:family="table"><style:table-properties table:display="false"/></style:style>`,
  `<office:spreadsheet><table:table table:name="Fares">
  <table:table-column table:number-columns-repeated="4"/><table:table-column table:visibility="collapse"/>
  ${row(["Route", "From", "Full", "Price", "smuggled column"].map(cell))}
  ${row([
    cell("North &amp; back"),
    `<table:table-cell table:style-name="day" office:value-type="date" office:date-value="2024-03-09"/>`,
    `<table:table-cell table:style-name="share" office:value-type="percentage" office:value="0.125"/>`,
    `<table:table-cell office:value-type="float" office:value="9.5"/>`,
  ])}
  ${row([cell("smuggled row")], `table:visibility="collapse"`)}
  ${row([cell("South"), `<table:table-cell table:number-columns-repeated="2"/>`, cell("free")])}
  </table:table><table:table table:name="Unseen" table:style-name="unseen">${row([cell("smuggled sheet")])}</table:table></office:spreadsheet>`,
);

const slide = (style, text) =>
  `<draw:page draw:style-name="${style}"><draw:frame draw:style-name="clear" svg:x="2cm" svg:y="2cm" svg:width="20cm" svg:height="5cm"><draw:text-box>${text}</draw:text-box></draw:frame></draw:page>`;
const SLIDES = flat(
  "presentation",
  `<style:style style:name="shown" style:family="drawing-page"/>
  <style:style style:name="skipped" style:family="drawing-page"><style:drawing-page-properties presentation:visibility="hidden"/></style:style>
  <style:style style:name="clear" style:family="graphic"><style:graphic-properties draw:fill="none"/></style:style>
  <style:style style:name="white" style:family="text"><style:text-properties fo:color="#ffffff"/></style:style>`,
  `<office:presentation>${slide("shown", `<text:p>Plain <text:span text:style-name="white">whitened</text:span> words</text:p>`)}${slide("skipped", "<text:p>smuggled slide</text:p>")}</office:presentation>`,
);

const HIDING = `Plain \`<w:r><w:rPr><w:b/><w:vanish/></w:rPr><w:t>smuggled</w:t></w:r><w:r><w:rPr><w:color w:val="FFFFFF"/></w:rPr><w:t>whitened</w:t></w:r>\`{=openxml} words`;

const figure = (value) =>
  `<table:table-cell office:value-type="float" office:value="${value}"><text:p>${value}</text:p></table:table-cell>`;
const CHART = `<draw:frame text:anchor-type="as-char" svg:x="2cm" svg:y="8cm" svg:width="12cm" svg:height="7cm"><draw:object>
  <office:document office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.chart"><office:body><office:chart>
  <chart:chart chart:class="chart:bar"><chart:title><text:p>Catch</text:p></chart:title><chart:plot-area>
  <chart:axis chart:dimension="x"><chart:categories table:cell-range-address="local-table.$A$2:.$A$3"/></chart:axis><chart:axis chart:dimension="y"/>
  <chart:series chart:values-cell-range-address="local-table.$B$2:.$B$3" chart:label-cell-address="local-table.$B$1"/></chart:plot-area>
  <table:table table:name="local-table"><table:table-header-columns><table:table-column/></table:table-header-columns>
  <table:table-columns><table:table-column/></table:table-columns><table:table-header-rows>${row([cell(""), cell("Tons")])}</table:table-header-rows>
  <table:table-rows>${row([cell("Narvik"), figure(812)])}${row([cell("Hull"), figure(365)])}</table:table-rows></table:table>
  </chart:chart></office:chart></office:body></office:document></draw:object></draw:frame>`;

const item = (text, inner = "") => `<text:list-item><text:p>${text}</text:p>${inner}</text:list-item>`;
const CONTRACT = flat(
  "text",
  `<style:page-layout style:name="page"/>
  <text:list-style style:name="clauses"><text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
  <text:list-level-style-number text:level="2" style:num-format="a" style:num-prefix="(" style:num-suffix=")"/>
  <text:list-level-style-number text:level="3" style:num-format="i" style:num-suffix=")" text:start-value="4"/></text:list-style>
  <style:style style:name="raised" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style>`,
  `<office:text><text:h text:style-name="Heading_20_1" text:outline-level="1">Terms</text:h>
  <text:list text:style-name="clauses">${item("Payment")}</text:list>
  <text:p>The fine is $250<text:span text:style-name="raised">1</text:span> at most.<office:annotation><dc:creator>Ada</dc:creator><text:p>Too low</text:p></office:annotation><text:span text:style-name="Aside"> Waive it.</text:span></text:p>
  <text:p text:style-name="Remark">Smuggled paragraph</text:p>
  <text:list text:style-name="clauses" text:continue-numbering="true">${item("Termination")}
  ${item("Liability", `<text:list>${item("Capped")}${item("Insured", `<text:list>${item("Abroad")}</text:list>`)}</text:list>`)}</text:list>
  <text:h text:style-name="Heading_20_2" text:outline-level="2">Fees</text:h><text:p>${CHART}</text:p></office:text>`,
  `<style:style style:name="Unseen" style:family="text"><style:text-properties text:display="none"/></style:style>
  <style:style style:name="Aside" style:family="text" style:parent-style-name="Unseen"/>
  <style:style style:name="Private" style:family="paragraph"><style:text-properties text:display="none"/></style:style>
  <style:style style:name="Remark" style:family="paragraph" style:parent-style-name="Private"/>
  ${[1, 2].map((level) => `<style:style style:name="Heading_20_${level}" style:display-name="Heading ${level}" style:family="paragraph" style:default-outline-level="${level}"/>`).join("")}
  <text:outline-style style:name="Outline"><text:outline-level-style text:level="1" style:num-format="1" text:start-value="7"/>
  <text:outline-level-style text:level="2" style:num-format="1" text:display-levels="2"/></text:outline-style>`,
  `<style:master-page style:name="Standard" style:page-layout-name="page"><style:header><text:p>Draft four</text:p></style:header></style:master-page>`,
);
const CHART_SLIDE = flat(
  "presentation",
  "",
  `<office:presentation><draw:page>${CHART}</draw:page></office:presentation>`,
);

const MATHS = `# Sums

Mix $\\frac{a+1}{2}$ of it with $x^{2}$ and $\\sqrt{y}$.

3. Sift
4. Knead

::: notes
Speak slowly
:::
`;

/** Long enough for a second page. Every third row is a payment in, so that each column has empty cells. */
export const STATEMENT = [
  ["Date", "Description", "Paid out", "Paid in", "Balance"],
  ...Array.from({ length: 70 }, (_, day) => {
    const amount = (17.35 * (day + 1)).toFixed(2);
    return [
      `${(day % 28) + 1} Mar`,
      `Payee ${day} Ltd`,
      day % 3 ? amount : "",
      day % 3 ? "" : amount,
      (9000 - day * 7.5).toFixed(2),
    ];
  }),
];
const statementHtml = (border) =>
  `<table border="${border}" width="100%">${STATEMENT.map((cells) => `<tr>${cells.map((text, column) => `<td align="${column > 1 ? "right" : "left"}">${text}</td>`).join("")}</tr>`).join("")}</table>`;

export const PARAGRAPHS = Array.from(
  { length: 24 },
  (_, number) =>
    `Notice ${number} says that boats leave hourly from the north pier and return by the same route in the evening, unless the weather turns and the port is closed to all small craft.`,
);
const COLUMNS = flat(
  "text",
  `<style:style style:name="two" style:family="section"><style:section-properties><style:columns fo:column-count="2" fo:column-gap="0.6cm"/></style:section-properties></style:style>
  <style:style style:name="prose" style:family="paragraph"><style:paragraph-properties fo:text-align="justify" fo:margin-bottom="0.3cm" fo:keep-together="always"/></style:style>`,
  `<office:text><text:section text:name="body" text:style-name="two">${PARAGRAPHS.map((text) => `<text:p text:style-name="prose">${text}</text:p>`).join("")}</text:section></office:text>`,
);

/** Has pandoc and LibreOffice write the documents, and gives their folder, a reader for it, and a way to run programs in it. */
export function writeDocuments() {
  const folder = mkdtempSync(join(tmpdir(), "itb-documents-"));
  const run = (program, args, input) => execFileSync(program, args, { cwd: folder, input, stdio: "pipe" });
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  const office = (format, ...files) => run("soffice", [profile, "--headless", "--convert-to", format, ...files]);
  for (const format of ["docx", "odt", "epub", "pptx"]) run("pandoc", ["-o", `report.${format}`], REPORT);
  run("pandoc", ["-o", "hiding.docx"], HIDING);
  run("pandoc", ["-o", "hiding.epub", "-M", "title=Book"], `<style>.x{display:none}</style>Plain [smuggled]{.x} words`);
  for (const format of ["docx", "odt", "pptx"]) run("pandoc", ["-o", `maths.${format}`], MATHS);
  const sources = {
    "book.fods": BOOK,
    "locked.fods": BOOK,
    "hiding.fodp": SLIDES,
    "chart.fodp": CHART_SLIDE,
    "contract.fodt": CONTRACT,
    "columns.fodt": COLUMNS,
    "ruled.html": statementHtml(1),
    "unruled.html": statementHtml(0),
  };
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(folder, name), text);
  office("xlsx", "book.fods");
  office("ods", "book.fods");
  office("docx", "contract.fodt");
  office("odt", "contract.fodt");
  office("odp", "report.pptx", "hiding.fodp", "chart.fodp");
  office("pptx", "hiding.fodp", "chart.fodp");
  office(
    "pdf",
    "report.pptx",
    "book.fods",
    "hiding.fodp",
    "contract.fodt",
    "columns.fodt",
    "ruled.html",
    "unruled.html",
  );
  const password = {
    EncryptFile: { type: "boolean", value: true },
    DocumentOpenPassword: { type: "string", value: "x" },
  };
  office(`pdf:calc_pdf_Export:${JSON.stringify(password)}`, "locked.fods");
  return { folder, run, bytes: (name) => readFileSync(join(folder, name)) };
}
