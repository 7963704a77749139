/// <reference path="../modules.d.ts" />
import { getBOMEncoding, isomorphicDecode, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";

export interface Decoded {
  text: string;
  encoding: string;
  /** Nothing declared the encoding in time, so a later `meta` may still overrule it. */
  guessed: boolean;
}

/** One character for each byte. */
export const bytesAsText = (bytes: Uint8Array): string => isomorphicDecode(bytes as Uint8Array<ArrayBuffer>);

/** A byte order mark overrules `encoding`. */
export const decode = (bytes: Uint8Array, encoding: string): string =>
  legacyHookDecode(bytes as Uint8Array<ArrayBuffer>, encoding);

const encodingNamed = (label: string | undefined): string | undefined =>
  (label && normalizeEncoding(label)) || undefined;

/** A label that could be read as ASCII cannot truly mean UTF-16. */
export function encodingDeclaredAs(label: string | undefined): string | undefined {
  const encoding = encodingNamed(label);
  if (encoding === "x-user-defined") return "windows-1252";
  return encoding?.startsWith("utf-16") ? "utf-8" : encoding;
}

/** UTF-16, known by its byte order mark or by the zero bytes between the characters of markup. */
export function wideEncodingOf(bytes: Uint8Array): string | undefined {
  const marked = getBOMEncoding(bytes as Uint8Array<ArrayBuffer>);
  if (marked) return marked === "utf-8" ? undefined : marked;
  const head = bytesAsText(bytes.subarray(0, 128));
  if (/^(\s\0)*<\0[a-z!?]\0/i.test(head)) return "utf-16le";
  return /^(\0\s)*\0<\0[a-z!?]/i.test(head) ? "utf-16be" : undefined;
}

function isUtf8(bytes: Uint8Array): boolean {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    const text = decoder.decode(bytes, { stream: true });
    // A download may end in the middle of a character, but that alone is no sign of UTF-8.
    if (/\P{ASCII}/u.test(text)) return true;
    decoder.decode();
    return true;
  } catch {
    return false;
  }
}

function encodingInXmlDeclaration(bytes: Uint8Array): string | undefined {
  return encodingDeclaredAs(/^<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(bytesAsText(bytes.subarray(0, 200)))?.[1]);
}

const defaultEncodingOf = (bytes: Uint8Array): string => (isUtf8(bytes) ? "utf-8" : "windows-1252");

/** Decodes a page as a browser would. `charset` is what its container says, such as a MIME header. */
export function decodeHtml(bytes: Uint8Array, charset?: string): Decoded {
  const declared =
    wideEncodingOf(bytes) ??
    encodingNamed(charset) ??
    encodingNamed(sniffEncoding(bytes, { defaultEncoding: "" })) ??
    encodingInXmlDeclaration(bytes);
  const encoding = declared ?? defaultEncodingOf(bytes);
  return { text: decode(bytes, encoding), encoding, guessed: !declared };
}

/** Decodes text or XML as a browser would. */
export function decodeText(bytes: Uint8Array, contentType: string | undefined): string {
  return decode(
    bytes,
    encodingNamed(charsetOf(contentType)) ?? encodingInXmlDeclaration(bytes) ?? defaultEncodingOf(bytes),
  );
}

/** A sheet that declares nothing is in the encoding of its page. */
export function decodeCss(bytes: Uint8Array, charset: string | undefined, pageEncoding: string): string {
  const declared = /^@charset "([^"]+)";/.exec(bytesAsText(bytes.subarray(0, 100)))?.[1];
  const inherited = encodingDeclaredAs(pageEncoding) ?? "utf-8";
  return decode(bytes, encodingNamed(charset) ?? encodingDeclaredAs(declared) ?? inherited);
}

export const charsetOf = (contentType: string | undefined): string | undefined =>
  /charset\s*=\s*["']?([^\s"';]+)/i.exec(contentType ?? "")?.[1];
