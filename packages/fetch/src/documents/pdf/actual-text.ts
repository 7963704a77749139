// Chromium and LibreOffice name ligatures and the syllables of Indic scripts only by a span's `ActualText`. PDF.js does
// not pass that on, but it does pass on a span's tag: so the text is moved into the tag, by an update to the file.

const SPAN = /\/Span\s*<<((?:<[\da-f\s]*>|\((?:\\[\s\S]|[^\\)])*\)|[^<>()]){0,400})>>\s*BDC/gi;
const ACTUAL_TEXT = /\/ActualText\s*(?:<FEFF((?:[\da-f]{4})+)>|\(([ -'*-[\]-~]+)\))/i;
/** A ligature or a syllable. Longer text could say anything in place of what is painted. */
const CLUSTER = /^(?:.\p{M}{0,3}){1,8}$/su;
const TAG = "ActualText:";

/** A stream, unpacked. */
export interface Stream {
  /** From its object's number up to the `>>` that ends its dictionary. */
  head: string;
  content: Buffer;
}

/** The text that a marked span's glyphs stand for, if `withTextsInTags` has put it into this tag. */
export function actualTextOf(tag: unknown): string | undefined {
  const { name = "" } = Object(tag) as { name?: string };
  const text = name.startsWith(TAG) ? Buffer.from(name.slice(TAG.length), "hex").toString() : "";
  return CLUSTER.test(text) ? text : undefined;
}

function retagged(span: string, properties: string): string {
  const [, hex, literal] = ACTUAL_TEXT.exec(properties) ?? [];
  const text = hex ? Buffer.from(hex, "hex").swap16().toString("utf16le") : literal;
  return text ? `/${TAG}${Buffer.from(text).toString("hex")} BMC` : span;
}

/** The file with these streams written again at its end, as an editor would add them. */
export function withTextsInTags(file: Buffer, streams: Iterable<Stream>): Buffer {
  // Offsets count from the header, whatever stands before it.
  const origin = file.indexOf("%PDF-");
  const end = file.lastIndexOf("startxref");
  const previous = Number.parseInt(file.toString("latin1", end + 9, end + 40), 10);
  const parts = [file];
  let [offset, table] = [file.length - origin, ""];
  for (const { head, content } of streams) {
    const before = content.toString("latin1");
    const after = before.replace(SPAN, retagged);
    if (after === before) continue;
    // Of two entries with one key, PDF.js keeps the later.
    const object = `\n${head}/Filter[]/Length ${after.length}>>\nstream\n${after}\nendstream\nendobj\n`;
    const [number, generation = ""] = head.split(/\s+/, 2);
    table += `${number} 1\n${String(offset + 1).padStart(10, "0")} ${generation.padStart(5, "0")} n \n`;
    parts.push(Buffer.from(object, "latin1"));
    offset += object.length;
  }
  if (!table) return file;
  const referenceTo = (key: string): string => {
    const [next, last] = [file.indexOf(key, origin + previous), file.lastIndexOf(key)];
    const at = next < 0 ? last : next;
    return /^\/\w+\s+\d+\s+\d+\s+R/.exec(file.toString("latin1", at, at + 40))?.[0] ?? "";
  };
  const trailer = `trailer<<${referenceTo("/Root")}${referenceTo("/Info")}/Prev ${previous || 0}>>`;
  return Buffer.concat([...parts, Buffer.from(`xref\n${table}${trailer}\nstartxref\n${offset}\n%%EOF\n`)]);
}
