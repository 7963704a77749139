import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { fetchPage, readBytes, readLocalFile } from "../src/index.ts";
import { fetched, send } from "./support/server.ts";

const folder = mkdtempSync(join(tmpdir(), "itb-formats-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(name, content, options) {
  writeFileSync(join(folder, name), content);
  return readLocalFile(join(folder, name), options);
}
const contentOf = async (...args) => (await read(...args)).content;
const crlf = (text) => text.replaceAll("\n", "\r\n");

const CSV = 'item,price\nZoë,"1,50"\n"pear; ""ripe""",2\n';
const TABLE = '| item | price |\n| --- | --- |\n| Zoë | 1,50 |\n| pear; "ripe" | 2 |';

test.each([
  ["commas", CSV],
  ["semicolons", 'item;price\nZoë;1,50\n"pear; ""ripe""";2'],
  ["tabs", 'item\tprice\nZoë\t1,50\npear; "ripe"\t2'],
  ["a named separator", 'sep=|\nitem|price\nZoë|1,50\npear; "ripe"|2'],
  ["Windows' line ends and empty rows", crlf(`\n${CSV.replace("\n", "\n,\n\n")}\n,\n`)],
  ["spaces and a last separator", CSV.replace("item,price", "item, price,").replace("Zoë,", "Zoë, ")],
  ["a byte order mark", `\ufeff${CSV}`],
  ["UTF-16", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["windows-1252", Buffer.from(CSV, "latin1")],
])("a CSV with %s gives the same table", async (_, file) => expect(await contentOf("a.csv", file)).toBe(TABLE));

test("a CSV's preamble is not its header, its cells stay text, and an open quote is named", async () => {
  expect(await contentOf("a.csv", "# Account;77\nday;in;out;left\n1;;5;a|*b*\n2;9;;4")).toBe(
    "\\# Account | 77\n\n| day | in | out | left |\n| --- | --- | --- | --- |\n| 1 |  | 5 | a\\|\\*b\\* |\n| 2 | 9 |  | 4 |",
  );
  await expect(read("a.csv", 'a,b\n1,2\n"3,4\n5,6')).rejects.toMatchObject({
    code: "bad_input",
    message: expect.stringContaining("row 3"),
  });
  expect(await contentOf("a.csv", CSV, { format: "text" })).toBe(CSV.trim());
});

const MAIL = `From: =?iso-8859-1?Q?Zo=EB?= <zoe@a.test>
To: ada@b.test
Date: Mon, 4 Mar 2024 09:00:00 +0100
Subject: =?utf-8?B?${Buffer.from("Café order").toString("base64")}?=
MIME-Version: 1.0
Content-Type: multipart/mixed; boundary=out

--out
Content-Type: multipart/alternative; boundary=in

--in
Content-Type: text/plain

Only in the plain part
--in
Content-Type: text/html; charset=windows-1252
Content-Transfer-Encoding: quoted-printable

<style>.x{display:none}</style><p>It costs =805, <a href=3D"https://a.test/pay">pay</a><p class=3Dx>Unseen
--in--
--out
Content-Type: application/pdf; name=bill.pdf
Content-Disposition: attachment; filename=bill.pdf
Content-Transfer-Encoding: base64

JVBERi0x
--out--
`;

test.each(["a.eml", "no-ending"])(
  "the mail %s gives its headers, what it shows, and its attachments' names",
  async (name) => {
    for (const text of [MAIL, crlf(MAIL), `\ufeff${MAIL}`]) {
      expect(await read(name, text)).toMatchObject({
        title: "Café order",
        content: `# Café order

From: Zoë (zoe@a.test)
To: ada@b.test
Date: Mon, 4 Mar 2024 09:00:00 +0100

It costs €5, [pay](https://a.test/pay)

[Left out: the attachment bill.pdf, 6 bytes]`,
        omitted: [{ kind: "attachment", where: "bill.pdf" }],
      });
    }
  },
);

test("a mail that is cut short says so, and a file that is no mail is refused", async () => {
  expect((await read("a.eml", MAIL.slice(0, MAIL.indexOf(", <a")))).omitted).toEqual([
    { kind: "missing_end", where: "the message" },
  ]);
  await expect(read("a.eml", "Just some words")).rejects.toMatchObject({ code: "bad_input" });
});

test("a mail in UTF-7, which is not decoded, says so", async () => {
  const { omitted } = await read("a.eml", "Subject: Fee\nContent-Type: text/plain; charset=utf-7\n\n12 +IKw-");
  expect(omitted).toEqual([{ kind: "characters", where: "the message" }]);
});

const FROM = "From ada@b.test Mon Mar  4 09:00:00 2024\n";
const MBOX = `${FROM}Subject: One\n\n>From here on\n\nFrom Cork to Cobh\nNote: by ferry\n\n${FROM}${MAIL}`;

test("a mailbox is split at its separators alone", async () => {
  const { content, omitted } = await read("a.mbox", MBOX);
  expect(content).toContain("# One\n\nFrom here on\n\nFrom Cork to Cobh\nNote: by ferry\n\n# Café order");
  expect(omitted).toEqual([{ kind: "attachment", where: "message 2: bill.pdf" }]);
});

test("a patch that is served as text stays as it is written", async () => {
  expect((await fetched(send("text/plain", MBOX))).content).toBe(MBOX.trim());
});

const MHTML = crlf(`From: <Saved by Blink>
Subject: Fares
MIME-Version: 1.0
Content-Type: multipart/related; type="text/html"; boundary="cut"

--cut
Content-Type: text/html
Content-Location: https://a.test/boats/

<link rel=stylesheet href=s.css><p><a href=pier>Pier</a><p class=ad>Unseen
--cut
Content-Type: text/css
Content-Location: https://a.test/boats/s.css

.ad{display:none}
--cut--
`);

test("a web archive is read under its own sheets and address, whatever it is called", async () => {
  const expected = "[Pier](https://a.test/boats/pier)";
  for (const name of ["a.mht", "a.html", "a"]) expect(await contentOf(name, MHTML)).toBe(expected);
  expect((await fetched(send("message/rfc822", MHTML))).content).toBe(expected);
});

const RSS = `<?xml version="1.0"?><rss version="2.0"><channel><title>News</title><description>Of the port</description>
  <item><title><![CDATA[Pier&#8217;s <shut>]]></title><link>https://a.test/1/</link><pubDate>4 Mar 2024</pubDate>
  <dc:creator>Ada</dc:creator><description>Short</description><enclosure url="https://a.test/1.mp3" type="audio/mpeg"/>
  <content:encoded><![CDATA[<p>Until <a href="may">May</a><p hidden>Unseen]]></content:encoded></item></channel></rss>`;
const ATOM = `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://a.test/"><title>Log</title>
  <entry><title type="html">New &lt;b>boat&lt;/b></title><link rel="edit" href="x"/><link href="2"/><summary>1 &lt;b> 2</summary></entry>
  <entry><title>Old</title><content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><b>Sold</b></div></content></entry></feed>`;
const RDF = `<rdf:RDF xmlns:rdf="r" xmlns="http://purl.org/rss/1.0/"><channel><title>Old</title></channel>
  <item><title>One</title><link>https://a.test/1</link></item></rdf:RDF>`;

test.each([
  [
    RSS,
    "# News\n\nOf the port\n\n## [Pier’s \\<shut>](https://a.test/1/)\n\n4 Mar 2024 · Ada · [audio/mpeg](https://a.test/1.mp3)\n\nUntil [May](https://a.test/1/may)",
  ],
  [ATOM, "# Log\n\n## [New boat](https://a.test/2)\n\n1 \\<b> 2\n\n## Old\n\n**Sold**"],
  [RDF, "# Old\n\n## [One](https://a.test/1)"],
])("a feed is read, under any label (%#)", async (feed, expected) => {
  for (const type of ["application/rss+xml", "text/xml", "text/html", ""])
    expect((await fetched(send(type, feed))).content).toBe(expected);
});

test("a feed that is cut short says so, and other XML stays as it is written", async () => {
  expect((await read("a.xml", RSS.slice(0, -20))).omitted).toEqual([{ kind: "missing_end", where: "the feed" }]);
  expect(await contentOf("a.xml", "<feedback>Good</feedback>")).toBe("<feedback>Good</feedback>");
});

test.each([
  ["a.rtf", "{\\rtf1 Words}"],
  ["a.html", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["a.txt", Buffer.concat([Buffer.alloc(5000, "a"), Buffer.alloc(5000)])],
])("%s is not printed raw", (name, bytes) => expect(read(name, bytes)).rejects.toMatchObject({ code: "bad_input" }));

test("a file is read by readLocalFile alone, with the sheets that it is given", async () => {
  const readSheet = (url) => (url.pathname.endsWith("/s.css") ? Buffer.from("i{display:none}") : undefined);
  expect(await read("a.html", "<link rel=stylesheet href=s.css>Shown <i>Unseen</i>", { readSheet })).toMatchObject({
    content: "Shown",
    content_type: "text/html",
    retrieval_path: "file",
  });
  expect((await readBytes(Buffer.from("<h1>Hi</h1><p hidden>Unseen"), "text/html")).content).toBe("# Hi");
  await expect(fetchPage(join(folder, "a.html"))).rejects.toMatchObject({ code: "usage" });
  for (const path of [folder, join(folder, "none")])
    await expect(readLocalFile(path)).rejects.toMatchObject({ code: "no_file" });
});

test("the default size limit follows the kind of content", async () => {
  const padding = "A".repeat(76).concat("\n").repeat(80_000);
  const large = MAIL.replace("JVBERi0x", padding);
  expect((await fetched(send("message/rfc822", large))).title).toBe("Café order");
  await expect(fetched(send("text/plain", large))).rejects.toMatchObject({ reason: "max_bytes" });
  await expect(read("a.txt", large)).rejects.toMatchObject({ reason: "max_bytes" });
  await expect(read("a.eml", large, { maxBytes: 1 << 20 })).rejects.toMatchObject({ reason: "max_bytes" });
});

const DAMAGE = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(40),
    fc.oneof(fc.uint8Array({ maxLength: 6 }), fc.constantFrom('"', "<", "\n\n", "--", "=?", "&#")),
  ),
  { minLength: 1, maxLength: 4 },
);

test.each(
  Object.entries({ "a.csv": CSV, "a.eml": MAIL, "a.mbox": MBOX, "a.mhtml": MHTML, "rss.xml": RSS, "atom.xml": ATOM }),
)("a damaged %s gives a result or bad_input", async (name, text) => {
  const property = fc.asyncProperty(DAMAGE, fc.boolean(), async (edits, isCut) => {
    let bytes = Buffer.from(text);
    for (const [place, removed, added] of edits) {
      const at = place % (bytes.length + 1);
      bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);
    }
    const outcome = await read(name, isCut ? bytes.subarray(0, edits[0][0] % (bytes.length + 1)) : bytes).catch(
      (error) => error,
    );
    if (outcome instanceof Error) expect(outcome).toMatchObject({ name: "FetchError", code: "bad_input" });
    else expect(outcome.content).not.toContain("\0");
  });
  await fc.assert(property, { seed: 18, numRuns: 120 });
});
