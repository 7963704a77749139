const ESCAPE = /=(?:([0-9a-f]{2})|[ \t]*(?:\r*\n|\r|$))/gi;

/** The reverse of `bytesAsText`. */
export function textAsBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const byteFromHex = (_: string, hex?: string): string => (hex ? String.fromCharCode(Number.parseInt(hex, 16)) : "");

export const fromQuotedPrintable = (text: string): Uint8Array => textAsBytes(text.replace(ESCAPE, byteFromHex));

export const fromPercentEncoding = (text: string): Uint8Array =>
  textAsBytes(text.replace(/%([0-9a-f]{2})/gi, byteFromHex));

/** Forgives line breaks, and an end that was cut off. */
export function fromBase64(text: string): Uint8Array {
  const digits = text.replace(/[^A-Za-z0-9+/]+/g, "");
  return textAsBytes(atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits));
}
