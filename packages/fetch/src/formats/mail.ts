import { decode } from "@itb/markup";
import PostalMime, { type Address, type Email } from "postal-mime";
import { brief, type Content, metadataOf } from "../content.ts";
import { FetchError, reasonOf } from "../errors.ts";
import { type ExcerptOptions, withoutInvisible } from "../html/excerpt.ts";
import type { Limits } from "../limits.ts";
import { escapeHtml } from "../markdown/dom.ts";
import { Parts } from "./parts.ts";
import { printable, textBlocks } from "./text.ts";

/** The line that begins each message of a mailbox. A line of prose is not followed by a header, and has no time of day. */
const SEPARATOR = /(?:^|\r?\n)From (?:\S+ .{0,200}\d:\d\d.{0,200}|\S*)\r?\n(?=[\w-]+:)/;
/** The Encoding Standard has dropped it, so its escapes are printed as they are. */
const UTF_7 = /charset\s*=\s*"?(unicode-1-1-)?utf-7/i;

function unreadable(cause: string): FetchError {
  return new FetchError(
    "bad_input",
    `The mail cannot be read: ${cause}.`,
    "Save it again from the mail program, as .eml or mbox.",
  );
}

function addressText({ name, address, group }: Address): string {
  if (group) return `${name}: ${group.map(addressText).join(", ")}`;
  return mended(name && address ? `${name} (${address})` : name || address || "");
}

/** Node 20's TextDecoder takes windows-1252 for Latin-1, and gives control characters for the euro sign and curly quotes. */
const mended = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (byte) => decode(Uint8Array.of(byte.charCodeAt(0)), "windows-1252"));

async function parseMessage(bytes: Buffer, limits: Limits): Promise<Email> {
  const email = await limits.race(PostalMime.parse(bytes)).catch((error) => {
    limits.checkTime();
    throw unreadable(reasonOf(error));
  });
  if (!email.headers.some(({ key }) => /^(from|to|subject|date|content-type)$/.test(key)))
    throw unreadable("it has no headers");
  const { subject, html, text } = email;
  return { ...email, subject: subject && mended(subject), html: html && mended(html), text: text && mended(text) };
}

async function addMessage(email: Email, place: string, parts: Parts): Promise<void> {
  const people = (list: (Address | undefined)[] = []): string =>
    list.flatMap((each) => (each ? addressText(each) : [])).join(", ");
  const date = email.headers.find(({ key }) => key === "date")?.value;
  const fields = {
    From: people([email.from]),
    "Reply to": people(email.replyTo),
    To: people(email.to),
    Cc: people(email.cc),
    Bcc: people(email.bcc),
    Date: date,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}: ${escapeHtml(value)}` : []));
  parts.addOwnHtml(`<h1>${escapeHtml(email.subject?.trim() || "(no subject)")}</h1><p>${lines.join("<br>")}</p>`);
  // A mail program shows the HTML of a message that has both.
  const hasShownHtml = email.html !== undefined && (await parts.addAuthorsHtml(email.html, ""));
  if (!hasShownHtml && email.text?.trim()) parts.add(textBlocks(printable(withoutInvisible(email.text))));
  for (const { filename, mimeType, related, content } of email.attachments) {
    if (related && mimeType.startsWith("image/")) continue;
    const name = mended(brief(filename)) || brief(mimeType);
    const size = typeof content === "string" ? content.length : content.byteLength;
    parts.omit("attachment", place + name, `the attachment ${name}, ${size} bytes`);
  }
}

/** A multipart message whose last boundary is missing has lost its end. */
function isCutShort({ headers }: Email, bytes: Buffer): boolean {
  const type = headers.find(({ key }) => key === "content-type")?.value ?? "";
  const [, quoted, bare] = /^multipart\/.*boundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/is.exec(type) ?? [];
  const boundary = quoted ?? bare;
  return boundary !== undefined && !bytes.includes(`--${boundary}--`);
}

function messagesIn(mailbox: Buffer): Buffer[] {
  const texts = mailbox
    .toString("latin1")
    .split(SEPARATOR)
    .filter((text) => text.trim());
  return texts.map((text) => Buffer.from(text.replace(/^>(>*From )/gm, "$1"), "latin1"));
}

/** One message, or each message of an mbox, under its subject. */
export async function readMail(
  body: Buffer,
  isMailbox: boolean,
  limits: Limits,
  options: ExcerptOptions,
): Promise<Content> {
  const bytes = body.subarray(/^(\xef\xbb\xbf)?\s*/.exec(body.toString("latin1", 0, 100))?.[0].length);
  const messages = isMailbox ? messagesIn(bytes) : [bytes];
  const parts = new Parts(limits, options);
  let about: Pick<Content, "title" | "metadata"> = { title: "", metadata: {} };
  for (const [index, message] of messages.entries()) {
    const place = messages.length > 1 ? `message ${index + 1}` : "";
    try {
      const email = await parseMessage(message, limits);
      await addMessage(email, place && `${place}: `, parts);
      if (UTF_7.test(message.toString("latin1")))
        parts.omit("characters", place || "the message", "the characters that are written in UTF-7, such as +AOs-");
      if (isCutShort(email, message))
        parts.omit("missing_end", place || "the message", "the rest of the message, which is cut short");
      const metadata = metadataOf({ author: email.from && addressText(email.from), published: email.date });
      if (!place) about = { title: brief(email.subject), metadata };
    } catch (error) {
      if (!place || !(error instanceof FetchError) || error.code === "timeout") throw error;
      parts.omit("message", place, `${place}, which cannot be read`);
    }
  }
  return { ...about, blocks: parts.blocks, omitted: parts.omitted };
}
