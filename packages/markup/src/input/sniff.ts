import { MarkupError } from "../error.ts";
import { bytesAsText, wideEncodingOf } from "./encoding.ts";

const SAVE_AGAIN = "Save the page from a browser as HTML or MHTML, and give that file.";
const LOOK_AT_IT = "Give an HTML or MHTML file. To look at this one, open it with `itb start FILE`.";
const UNPACK = "Unpack it, and give the HTML file inside.";
const CONVERT = "Give an HTML or MHTML file. `itb fetch FILE` reads documents of this kind.";

/** How files of other kinds begin, one character for each byte. */
const OTHER_KINDS: [start: string | RegExp, kind: string, hint: string][] = [
  ["\x89PNG", "a PNG image", LOOK_AT_IT],
  ["\xff\xd8\xff", "a JPEG image", LOOK_AT_IT],
  [/^GIF8[79]a/, "a GIF image", LOOK_AT_IT],
  [/^RIFF.{4}WEBP/s, "a WebP image", LOOK_AT_IT],
  [/^(RIFF.{4}(WAVE|AVI )|.{4}ftyp(isom|mp4|M4|qt|avif|hei))/s, "a media file", LOOK_AT_IT],
  [/^\s*%PDF-\d/, "a PDF document", CONVERT],
  ["{\\rtf", "an RTF document", SAVE_AGAIN],
  ["\xd0\xcf\x11\xe0", "a binary Office document", SAVE_AGAIN],
  ["PK\x03\x04", "a ZIP archive (or a DOCX, XLSX, PPTX, ODF or EPUB document)", `${UNPACK} Or: ${CONVERT}`],
  ["\x1f\x8b", "gzip-compressed", UNPACK],
  [/^BZh\d1AY/, "bzip2-compressed", UNPACK],
  ["\xfd7zXZ", "xz-compressed", UNPACK],
  ["\x28\xb5\x2f\xfd", "Zstandard-compressed", UNPACK],
  ["7z\xbc\xaf", "a 7z archive", UNPACK],
  ["Rar!\x1a", "a RAR archive", UNPACK],
  [/^.{257}ustar/s, "a tar archive", UNPACK],
  ["bplist0", "a Safari web archive (a binary property list)", SAVE_AGAIN],
  [/^WARC\/\d/, "a WARC archive", UNPACK],
  ["\x7fELF", "a program", SAVE_AGAIN],
  ["SQLite format 3", "an SQLite database", SAVE_AGAIN],
  ["\xff\xfe\0\0", "UTF-32 text, which no browser reads", "Save it again as UTF-8."],
  ["\0\0\xfe\xff", "UTF-32 text, which no browser reads", "Save it again as UTF-8."],
];

/** Stray control characters do turn up in real pages; in random bytes they are about one in ten. */
const BINARY_SHARE = 0.04;
const isControl = (byte: number): boolean => byte < 9 || (byte > 13 && byte < 26) || (byte > 27 && byte < 32);

function looksBinary(head: Uint8Array): boolean {
  if (wideEncodingOf(head) || /^\s*<[a-z!?]/i.test(bytesAsText(head))) return false;
  return head.filter(isControl).length > Math.max(2, head.length * BINARY_SHARE);
}

/** What these bytes are, if they cannot be a page. */
export function otherKindOf(bytes: Uint8Array): { kind: string; hint: string } | undefined {
  const head = bytes.subarray(0, 4096);
  const text = bytesAsText(head);
  for (const [start, kind, hint] of OTHER_KINDS) {
    if (typeof start === "string" ? text.startsWith(start) : start.test(text)) return { kind, hint };
  }
  return looksBinary(head) ? { kind: "binary data", hint: SAVE_AGAIN } : undefined;
}

export function refuseOtherKinds(bytes: Uint8Array): void {
  const other = otherKindOf(bytes);
  if (other) throw new MarkupError("bad_input", `The input is not a page: it is ${other.kind}.`, other.hint);
}
