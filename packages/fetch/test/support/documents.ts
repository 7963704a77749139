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

const flat = (type, styles, body) => `<?xml version="1.0" encoding="UTF-8"?>
<office:document office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.${type}"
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
  })
    .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
    .join(" ")}>
<office:automatic-styles>${styles}</office:automatic-styles><office:body>${body}</office:body></office:document>`;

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

/** Has pandoc and LibreOffice write the documents, and gives their folder and a reader for it. */
export function writeDocuments() {
  const folder = mkdtempSync(join(tmpdir(), "itb-documents-"));
  const run = (program, args, input) => execFileSync(program, args, { cwd: folder, input, stdio: "pipe" });
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  const office = (format, ...files) => run("soffice", [profile, "--headless", "--convert-to", format, ...files]);
  for (const format of ["docx", "odt", "epub", "pptx"]) run("pandoc", ["-o", `report.${format}`], REPORT);
  run("pandoc", ["-o", "hiding.docx"], HIDING);
  run("pandoc", ["-o", "hiding.epub", "-M", "title=Book"], `<style>.x{display:none}</style>Plain [smuggled]{.x} words`);
  writeFileSync(join(folder, "book.fods"), BOOK);
  writeFileSync(join(folder, "locked.fods"), BOOK);
  writeFileSync(join(folder, "hiding.fodp"), SLIDES);
  office("xlsx", "book.fods");
  office("ods", "book.fods");
  office("odp", "report.pptx", "hiding.fodp");
  office("pptx", "hiding.fodp");
  office("pdf", "report.pptx", "book.fods", "hiding.fodp");
  const password = {
    EncryptFile: { type: "boolean", value: true },
    DocumentOpenPassword: { type: "string", value: "x" },
  };
  office(`pdf:calc_pdf_Export:${JSON.stringify(password)}`, "locked.fods");
  return { folder, bytes: (name) => readFileSync(join(folder, name)) };
}
