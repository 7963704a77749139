import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openHtml } from "../../src/html/index.ts";
import { render, snapshot } from "../../src/index.ts";
import { redactSavedPage } from "../../src/page/index.ts";
import { unwrap, wrap } from "../../src/saved/envelope.ts";
import { transform, xmlOf } from "./support.ts";

// Written by the first release from source.html. It stands for the files that users keep: never save it again.
const FORMAT_1 = readFileSync(new URL("../../../../fixtures/saved/format-1.html", import.meta.url), "utf8");
const SHOWN = [
  "Tide tables",
  "Note: Café opens at six &amp; closes at &lt;ten&gt;.",
  "Scripted",
  "Stray row",
  ">Cork<",
  ">••••••••••<",
  ">Large<",
  'checked="true"',
  "Second entry",
  ">Inner<",
  "Slotted",
  "Chosen",
  ">Framed<",
];
const HIDDEN = ["Faded", "Sunken", "Unchosen", "Buried", "Far below"];

function expectWhole(xml) {
  for (const text of SHOWN) expect(xml).toContain(text);
  for (const text of HIDDEN) expect(xml).not.toContain(text);
  expect(xml).toMatch(/id="send"[^>]* x="600" y="20" width="100" height="40">Send</);
}

function edited(edit) {
  const { recording, copy } = unwrap(FORMAT_1);
  edit(recording);
  return wrap(recording, copy);
}

test("a page in format 1 opens whole", async () => expectWhole(await xmlOf(FORMAT_1)));

test.each([
  ["CRLF", Buffer.from(FORMAT_1.replaceAll("\n", "\r\n"))],
  ["a byte order mark", Buffer.from(`\ufeff${FORMAT_1}`)],
  ["UTF-16", Buffer.from(`\ufeff${FORMAT_1}`, "utf16le")],
  ["Latin-1", Buffer.from(FORMAT_1, "latin1")],
])("saved again with %s, it gives the same", async (_, bytes) =>
  expect(await xmlOf(bytes)).toBe(await xmlOf(FORMAT_1)),
);

test("questions that were not asked when it was saved are answered from its facts", async () => {
  const { document, layout } = await openHtml(FORMAT_1);
  expect(render(snapshot(document, layout, { full: true, graphics: true }))).toMatch(/Sunken entry.*Far below/s);
  const [send, heading] = [document.querySelector("#send"), document.querySelector("h1")];
  expect(layout.geometry.elementAt(document, 603, 23)).toBe(send);
  expect(layout.style(send, "some-later-property")).toBe("");
  const [[whole], [half]] = [
    layout.geometry.textRects(heading.firstChild),
    layout.geometry.textRects(heading.firstChild, 0, 5),
  ];
  expect(half.right).toBeCloseTo((whole.right * 5) / "Tide tables".length, 0);
});

test("keys and kinds of nodes that a later release adds are skipped", async () => {
  const later = edited((recording) => {
    for (const node of recording.nodes) node.later = true;
    const parent = recording.nodes.push({ kind: "later", parent: 1 }) - 1;
    recording.nodes.push({ kind: "text", parent, text: "Later" });
  });
  expect(await xmlOf(later)).toBe(await xmlOf(FORMAT_1));
});

test.each([
  ["unsupported", /format 2/, edited((recording) => Object.assign(recording, { version: 2 }))],
  ["bad_input", /cut short/, FORMAT_1.slice(0, 3000)],
  ["bad_input", /not JSON/, FORMAT_1.replace('"nodes":[', '"nodes":')],
  ["bad_input", /do not fit/, edited((recording) => Object.assign(recording, { styles: null }))],
])("a file that cannot be read is %s: %s", async (code, cause, text) => {
  await expect(transform(text)).rejects.toMatchObject({ code, message: expect.stringMatching(cause) });
});

test("a page that only holds the mark has no layout", async () => {
  expect(await xmlOf(`<!doctype html><p>Mine</p>${FORMAT_1}`)).toMatch(/layout="none".*Mine/s);
});

test("redacting reaches the recording and the copy", async () => {
  const redacted = redactSavedPage(FORMAT_1, (text) => text.replace(/Cork|Café/g, "***"));
  expect(redacted).not.toMatch(/Cork|Caf/);
  expect(redactSavedPage(FORMAT_1, (text) => text.replace("Framed</a>", "***</a>"))).toContain("***&lt;/a>");
  expect(await xmlOf(redacted)).toMatch(/\*\*\* opens.*>\*\*\*</s);
});
