import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { styleLayout } from "../../src/html/index.ts";
import { render, snapshot } from "../../src/index.ts";
import { latin1, transform, wordsOf, xmlOf } from "./support.ts";

describe("encodings", () => {
  const padding = `<!--${" ".repeat(2000)}-->`;
  test.each([
    ["undeclared UTF-8", Buffer.from("<p>Grüße €"), "Grüße €"],
    ["undeclared windows-1252", latin1("<p>Gr\xfc\xdfe \x80"), "Grüße €"],
    ["a last byte that could begin a UTF-8 character", latin1("<p>caf\xe9"), "café"],
    ["UTF-8 that is cut short", Buffer.from("<p>Grüße €").subarray(0, -1), "Grüße \ufffd"],
    ["a mark that overrules the meta", Buffer.from("\ufeff<meta charset=koi8-r>Grüße"), "Grüße"],
    ["UTF-16BE", Buffer.from("\ufeff<p>Grüße", "utf16le").swap16(), "Grüße"],
    ["UTF-16 without a mark", Buffer.from("<p>Grüße", "utf16le"), "Grüße"],
    ["UTF-8 that calls itself UTF-16", Buffer.from("<meta charset=utf-16>Grüße"), "Grüße"],
    ["a late meta", latin1(`${padding}<meta charset=koi8-r>\xcd\xc9\xd2`), "мир"],
    ["an XML declaration", latin1('<?xml version="1.0" encoding="ISO-8859-2"?><p>\xb3\xf3d\xbc'), "łódź"],
    ["GBK", latin1("<meta charset=gb2312>\xd6\xd0\xce\xc4"), "中文"],
    ["ISO-2022-JP", latin1("<meta charset=iso-2022-jp>\x1b$BEl5~\x1b(B"), "東京"],
    ["a string, whatever its meta says", "<meta charset=koi8-r>Grüße", "Grüße"],
  ])("%s", async (_, input, words) => expect(await wordsOf(input)).toBe(words));
});

describe("markup", () => {
  test("is repaired as in a browser", async () => {
    expect(await wordsOf("<table>first<td>second</table></html><b>th<p>ird</b> &notin 1")).toBe(
      "first second th ird ¬in 1",
    );
  });

  test("an XHTML file may close any element in its tag", async () => {
    const html = `<html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a.js"/></head><body>kept</body></html>`;
    expect(await wordsOf(html, {}, { url: "file:///book.xhtml" })).toBe("kept");
  });

  test("frames beside the page and in srcdoc are read, and one that holds itself ends", async () => {
    const files = { "f.html": "framed<iframe src=f.html></iframe>", "a.png": latin1("\x89PNG") };
    expect(
      await wordsOf(
        `<iframe src=f.html></iframe><iframe srcdoc="<p>inline"></iframe><iframe src=a.png></iframe>`,
        files,
      ),
    ).toBe("framed inline");
  });

  test("controls have their first state, and no password or coordinate is printed", async () => {
    const xml = await xmlOf(
      `<input type=PASSWORD value=abc><select><option>S<option selected>L</select><input type=checkbox checked>`,
    );
    expect(xml).toMatch(/layout="none".*>•••<.*>L<.*checked="true"/s);
    expect(xml).not.toMatch(/abc| x=|suggested_click/);
  });

  test("a label stands in for its hidden checkbox", async () => {
    const xml = await xmlOf(
      `<label><input type=checkbox hidden checked>Daily</label><p><input type=radio id=r hidden></p><label for=r>Weekly</label>`,
    );
    expect(xml).toMatch(/checked="true"[^>]*>Daily</);
  });

  test("a linkedom document of the caller's own is styled", async () => {
    const { document } = parseHTML(
      "<html><head><style>i{display:none}</style></head><body><p>kept<i>gone</i></p></body></html>",
    );
    expect(render(snapshot(document, await styleLayout(document)))).toContain("<text>kept</text>");
  });

  test("any soup of tags and styles is read", async () => {
    const pieces =
      `<p> </p> <b> </b> <table> <td> <select> <svg> <math> <style> </style> <template> <frameset> <form> <input> <a\thref>
      <div\tstyle=" "> { } ( ) ; : , & @media @layer @import var( --a display:none :has( :not( > word \0 \ud800 <!--`.split(
        /[ \n]+/,
      );
    const page = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" });
    const isRead = async (parts) => {
      expect(await xmlOf(`<!doctype html>${parts.join("")}`)).toMatch(/^<viewport /);
    };
    await fc.assert(fc.asyncProperty(page, isRead), { seed: 5, numRuns: 300 });
  });
});

describe("MHTML", () => {
  const archive = `From: <Saved by Blink>
MIME-Version: 1.0
Content-Type: multipart/related;
\ttype="text/html";
\tboundary="--b(1)"

----b(1)
Content-Type: text/html; charset=windows-1251
Content-Transfer-Encoding: quoted-printable
Content-Location: https://news.test/a/

<link rel=3Dstylesheet href=3D"cid:css-1@mhtml.blink"><a href=3Dnext>=CC=E8=
=F0</a><i>no</i><x-a><template shadowmode=3Dopen>shadow</template></x-a><iframe src=3D"cid:frame-1"></iframe>
----b(1)
Content-Type: text/css
Content-Location: cid:css-1@mhtml.blink

@import "../s.css";
----b(1)
content-type: text/css
content-transfer-encoding: BASE64
content-location: https://news.test/s.css

${btoa("i{display:none}")}
----b(1)
Content-Type: text/html
Content-ID: <frame-1>

framed
----b(1)--
`;
  test.each([
    ["LF", latin1(archive)],
    ["CRLF", latin1(archive.replaceAll("\n", "\r\n"))],
    ["CR", latin1(archive.replaceAll("\n", "\r"))],
    ["a byte order mark", Buffer.from(`\ufeff${archive}`)],
    ["UTF-16", Buffer.from(`\ufeff${archive}`, "utf16le")],
    ["no closing boundary", latin1(archive.replace("----b(1)--", ""))],
  ])("with %s", async (_, bytes) => {
    expect(await wordsOf(bytes)).toBe("Мир shadow framed");
    expect(await xmlOf(bytes, {}, { urls: true })).toContain('href="https://news.test/a/next"');
  });

  test("without a page is refused", async () => {
    await expect(transform(archive.slice(0, 100))).rejects.toMatchObject({
      code: "bad_input",
      message: /no HTML part/,
    });
  });
});

describe("refusals", () => {
  test.each([
    ["PDF", Buffer.from("%PDF-1.7\n")],
    ["gzip", gzipSync("<p>packed")],
    ["ZIP", latin1("PK\x03\x04")],
    ["Safari", Buffer.from("bplist00")],
    ["binary", Buffer.from(Array.from({ length: 512 }, (_, n) => (n * 37) % 256))],
  ])("%s is named", async (kind, bytes) => {
    await expect(transform(bytes)).rejects.toMatchObject({ code: "bad_input", message: expect.stringContaining(kind) });
  });

  test.each([
    ["2,000 levels", "<div>".repeat(2001)],
    ["2,000 levels", "<template>".repeat(5000)],
    ["500,000 elements", "<br>".repeat(500_001)],
    ["1,500,000 elements, attributes and texts", "<br a b c>x".repeat(300_001)],
    ["64 MiB", new Uint8Array((64 << 20) + 1).fill(32)],
  ])("more than %s", async (limit, input) => {
    await expect(transform(input)).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining(limit),
    });
  });

  test.each(["<div>", "<span>", "<ul><li>", "<div style='display:flex'>"])(
    "2,000 levels of %s are read",
    async (tags) => {
      expect(await wordsOf(`${tags.repeat(2000 / tags.match(/</g).length)}bottom`)).toBe("bottom");
    },
  );
});
