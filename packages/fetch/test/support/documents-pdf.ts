/** A PDF with one page for each content stream. Its own objects are numbered from 10; `F1` is Helvetica. */
export function pdfOf(contents, { objects = [], resources = "", fonts = "", catalog = "", page = "" } = {}) {
  const first = 10 + objects.length;
  const pages = [contents]
    .flat()
    .flatMap((content, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents ${first + 2 * index + 1} 0 R/Resources<</Font<</F1 3 0 R${fonts}>>${resources}>>${page}>>`,
      streamOf("", content),
    ]);
  const kids = pages.flatMap((_, index) => (index % 2 ? [] : `${first + index} 0 R`));
  const all = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Kids[${kids.join(" ")}]/Count ${kids.length}>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ...Array(6).fill("null"),
    ...objects,
    ...pages,
  ];
  let [file, table] = ["%PDF-1.5\n", "0000000000 65535 f \n"];
  for (const [index, object] of all.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = all.length + 1;
  return Buffer.from(
    `${file}xref\n0 ${size}\n${table}trailer<</Size ${size}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF`,
    "latin1",
  );
}

export const streamOf = (dictionary, content) =>
  `<<${dictionary}/Length ${content.length}>>\nstream\n${content}\nendstream`;

export const textAt = (x, y, text, size = 12) => `BT /F1 ${size} Tf ${x} ${y} Td (${text}) Tj ET\n`;

export const pictureOf = (side) =>
  streamOf(
    `/Type/XObject/Subtype/Image/Width ${side}/Height ${side}/ColorSpace/DeviceGray/BitsPerComponent 8`,
    "x".repeat(side * side),
  );

/** A font whose codes from 0x41 on stand for these texts. It takes two objects, of which this is the number of the first. */
export function fontOf(number, texts) {
  const hex = (text) => Buffer.from(text, "utf16le").swap16().toString("hex");
  const pairs = texts.map((text, index) => `<${(0x41 + index).toString(16)}> <${hex(text)}>`).join("\n");
  return [
    `<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode ${number + 1} 0 R>>`,
    streamOf(
      "",
      `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${texts.length} beginbfchar ${pairs} endbfchar endcmap`,
    ),
  ];
}
