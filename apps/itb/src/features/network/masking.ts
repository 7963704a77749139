// What in a request is a credential although no one has declared it a secret.
import type { Header } from "@itb/driver";

const MASK = "[masked]";
/** A value that the session has masked already, in a way that tells more. */
const MASKED = /^[^=]*=(•+|\{\{secret:\w+\}\})$/;
const CREDENTIAL =
  /pass(word|wd|code|phrase)|^(pass|pwd?|otp|auth|sig|jwt|sid|cvv|cvc)$|secret|token|api[-_]?key|access[-_]?key|private[-_]?key|credential|signature|session[-_]?(id|key)|[cx]srf|authorization/i;
const CREDENTIAL_HEADER = /cookie|auth(?!enticate|ority)|key$|session/;
/** These name headers; they hold no value. */
const HARMLESS_HEADER = /^(access-control-|vary$|idempotency-key$)/;
/** A shorter value would turn up in a body by chance. */
const SHORTEST_ECHO = 8;

const JSON_PAIR = /("([^"\\]{1,80})"\s*:\s*)"[^"\\]*(?:\\.[^"\\]*)*("|$)/g;
const FORM_PAIR = /(^|[?&#])([^=&?#\s]{1,80})=[^&#\s]+/g;
const FORM_PART = /(; name="([^"]{1,80})"\r\n\r\n)[^\r]*/g;

/** "user[password]" is a password too, but "passenger" is none. */
const isCredential = (name: string): boolean => name.split(/%5[bd]|[[\].]/i).some((part) => CREDENTIAL.test(part));

function maskPairs(text: string): string {
  return text.replace(FORM_PAIR, (pair, before, name) =>
    isCredential(name) && !MASKED.test(pair) ? `${before}${name}=${MASK}` : pair,
  );
}

export function maskUrl(url: string): string {
  return maskPairs(url.replace(/^(\w+:\/\/[^/:@]*):[^/]*@/, `$1:${MASK}@`));
}

/** `own` are the names of the headers that the operator gave. */
function isSecretHeader(name: string, own: ReadonlySet<string>): boolean {
  return own.has(name) || (!HARMLESS_HEADER.test(name) && (CREDENTIAL_HEADER.test(name) || CREDENTIAL.test(name)));
}

/** The names of cookies, their attributes and the scheme of a login stay, for they often are the fault. */
export function maskHeader({ name, value }: Header, own: ReadonlySet<string>): Header {
  const mask = (): string => {
    if (name === "cookie") return value.replace(/(^|; *)([^=;]*=)?[^;]+/g, `$1$2${MASK}`);
    if (name === "set-cookie") return value.replace(/^([^=;]*=)?[^;]*/, `$1${MASK}`);
    if (name.endsWith("authorization")) return value.replace(/^([A-Za-z]{3,12} )?.*/s, `$1${MASK}`);
    return isSecretHeader(name, own) ? MASK : maskUrl(value);
  };
  return { name, value: mask() };
}

/** The credentials in these headers, which a body may repeat. */
export function credentialsIn(headers: Header[], own: ReadonlySet<string>): string[] {
  return headers
    .filter(({ name }) => isSecretHeader(name, own))
    .flatMap(({ name, value }) => {
      if (!name.endsWith("cookie")) return value.replace(/^[A-Za-z]{3,12} /, "");
      return value.split(";", name === "cookie" ? undefined : 1).map((pair) => pair.replace(/^[^=]*=/, ""));
    })
    .filter((value) => value.length >= SHORTEST_ECHO);
}

export function maskBody(text: string, mimeType: string, credentials: string[]): string {
  const plain = credentials.reduce((rest, value) => rest.replaceAll(value, MASK), text);
  if (mimeType.includes("multipart"))
    return plain.replace(FORM_PART, (part, before, name) => (isCredential(name) ? before + MASK : part));
  if (/^\s*[[{]/.test(plain))
    return plain.replace(JSON_PAIR, (pair, before, name, end) =>
      isCredential(name) ? `${before}"${MASK}${end}` : pair,
    );
  return /urlencoded|text\/plain|^$/.test(mimeType) ? maskPairs(plain) : plain;
}
