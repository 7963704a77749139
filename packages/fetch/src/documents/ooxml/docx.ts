import { zipSync } from "fflate";
import mammoth from "mammoth";
import type { ReadDocument } from "../../content.ts";
import type { Archive } from "../common/archive.ts";
import { child, children, parseXml } from "../common/xml.ts";
import { propertiesOf } from "./package.ts";

const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Source Code'] => pre:separator('\\n')",
  "p[style-name='Block Text'] => blockquote > p:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  "r[style-name='Verbatim Char'] => code",
];
const READ_PARTS =
  /^(\[Content_Types\]\.xml|_rels\/\.rels|word\/(_rels\/)?(document\d*|styles|numbering|footnotes|endnotes)\.xml(\.rels)?)$/;
/** The properties of a run, from its start to its text. */
const RUN = /<w:r(?: [^<>]*)?>\s*<w:rPr>((?:\s*<w:(?!rPr)[^<>]*>|\s*<\/w:(?!rPr)\w+>)*)/g;
const HIDING = /<w:vanish(?! w:val="(0|false|off)")|<w:sz w:val="[0-3]"/;
const WHITE = /<w:color [^>]*w:val="ffffff"/i;
/** White text may well show on any of these. */
const COLOURED = /w:fill="(?!auto|ffffff)|<w:background|<w:highlight|<w:txbxContent/i;
const HIDDEN_STYLE = "itb-hidden";

function hiddenStyles(styles: string | undefined): Set<string | undefined> {
  const all = styles ? children(parseXml(styles, "word/styles.xml"), "style") : [];
  const vanishing = all.filter((style) =>
    /^(1|true|on)$/.test(child(style, "rPr", "vanish") ? (child(style, "rPr", "vanish")?.attribs["w:val"] ?? "1") : ""),
  );
  return new Set(vanishing.map((style) => style.attribs["w:styleId"]));
}

/** mammoth knows nothing of hidden text, but can drop a style: so hidden runs are given one. */
function markHiddenRuns(xml: string): string {
  const whiteHides = !COLOURED.test(xml) && !xml.includes("<w:tblStyle");
  return xml.replace(RUN, (run, properties: string) => {
    const hidden = HIDING.test(properties) || (whiteHides && WHITE.test(properties));
    return hidden ? run.replace("<w:rPr>", `<w:rPr><w:rStyle w:val="${HIDDEN_STYLE}"/>`) : run;
  });
}

export async function readDocx(archive: Archive, main: string): Promise<ReadDocument> {
  // mammoth gets a new archive of the parts that were unpacked within the limit, so it can unpack nothing else.
  const names = new Set([main, ...archive.names.filter((name) => READ_PARTS.test(name))]);
  const parts = new Map([...names].map((name) => [name, archive.text(name)]));
  parseXml(parts.get(main) ?? "", main);
  const files = [...parts].map(([name, xml]) => [name, Buffer.from(markHiddenRuns(xml))]);
  const hidden = [HIDDEN_STYLE, ...hiddenStyles(parts.get("word/styles.xml"))].filter((id) =>
    /^[\w-]+$/.test(id ?? ""),
  );
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(zipSync(Object.fromEntries(files), { level: 0 })) },
    {
      styleMap: [...hidden.flatMap((id) => [`r.${id} => !`, `p.${id} => !`]), ...STYLE_MAP],
      convertImage: mammoth.images.imgElement(async () => ({ src: "data:," })),
      includeEmbeddedStyleMap: false,
    },
  );
  // Links to footnotes lead nowhere outside the document.
  return {
    html: value.replace(/ <a href="#(foot|end)note-ref-\d+">↑<\/a>/g, "").replace(/<a href="#[^"]*"/g, "<a"),
    ...propertiesOf(archive),
  };
}
