// The parts of flows that need no browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { toPlaywright } from "../../src/features/flows/export/playwright.ts";
import { isAlike } from "../../src/features/flows/healing/wording.ts";
import { addressResolver } from "../../src/features/flows/model/addresses.ts";
import { flowSchema, parseFlow, printFlow } from "../../src/features/flows/model/format.ts";
import { fillIn, toTemplate } from "../../src/features/flows/model/variables.ts";
import { readRows } from "../../src/features/flows/rows.ts";
import { APP, FIXTURES } from "../support/itb.ts";

const STORED = readFileSync(join(FIXTURES, "flows/order-v1.json"), "utf8");
const errorOf = (work) => {
  try {
    return work();
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
};

test("the published JSON Schema is the one that is enforced", () => {
  const published = JSON.parse(readFileSync(join(APP, "../../docs/flow.schema.json"), "utf8"));
  expect(published).toEqual(z.toJSONSchema(flowSchema, { reused: "inline" }));
});

test("a flow is printed as it was read, and a damaged or newer one is refused with its cause", () => {
  expect(JSON.parse(printFlow(parseFlow(STORED, "f")))).toEqual(JSON.parse(STORED));
  const after = (from, to) => errorOf(() => parseFlow(STORED.replace(from, to), "f"));
  expect(after('"version": 1', '"version": 2')).toMatch(/^unsupported: .*version 2/);
  expect(after('"role"', '"roll"')).toMatch(/^bad_input: .*steps\[1\]\.target/);
  expect(after(/\}\s*$/, "")).toMatch(/^bad_input/);
});

test("a step that a tool cannot express is refused, and not left out", () => {
  const flow = parseFlow(STORED.replace('"click"', '"hold"'), "f");
  expect(errorOf(() => toPlaywright({ flow, title: "", values: new Map() }))).toMatch(
    /^unsupported: Step 3 is cursor with hold/,
  );
});

test.each([
  ["Save", "Save changes", true],
  ["Sign in", "Log in", true],
  ["Inbox (3)", "INBOX (12)", true],
  ["Pay $45", "Pay $50", true],
  ["Save", "Don't save", false],
  ["Delete", "Delete all", false],
  ["Subscribe", "Unsubscribe", false],
  ["Page 1", "Page 2", false],
  ["Move up", "Move down", false],
  ["Oslo to Rome", "Rome to Oslo", false],
  ["a-b.txt", "a_b.txt", false],
  ["C", "C++", false],
  ["Upload", "Upload failed", false],
])("%s and %s say the same: %s", (was, now, expected) => expect(isAlike(was, now)).toBe(expected));

test("a value becomes a variable only as whole words, and any text comes back as it was", () => {
  const values = new Map(Object.entries({ who: "Ada", full: "Ada & Bo" }));
  expect(toTemplate("Ada, Adams, Ada & Bo", values)).toBe("{{who}}, Adams, {{full}}");
  expect(fillIn(toTemplate("/find?q=Ada+%26+Bo", values, "address"), new Map([["full", "a/b&c"]]), true)).toBe(
    "/find?q=a%2Fb%26c",
  );
  const pieces = ["{", "}", "{{", "}}", "\\", "who", "Ada", " ", "{{secret:X}}"];
  for (let seed = 0; seed < 9 ** 5; seed += 7) {
    const text = [...seed.toString(9)].map((digit) => pieces[digit]).join("");
    expect(fillIn(toTemplate(text, values), values), text).toBe(text);
  }
});

test.each([
  ["/shop/cart", "http://b.test:81", "http://b.test:81/shop/cart"],
  ["/shop/cart", "http://b.test/stage/", "http://b.test/stage/shop/cart"],
  ["/shop/cart", "http://b.test/shop", "http://b.test/shop/cart"],
  ["/v1/cart", "http://a.test/v2/", "http://a.test/v2/cart"],
  ["http://else.test/x", "http://b.test", "http://else.test/x"],
])("%s on %s is %s", (address, base, expected) =>
  expect(addressResolver("http://a.test", address, base)(address)).toBe(expected),
);

const rowsOf = (text) =>
  errorOf(() => readRows(Buffer.from(text), "f", ["who", "post_code"]).map(({ values }) => [...values.values()]));

test.each([
  'who,post_code\n"Berg, Bo",007\nÅse,\n',
  '\uFEFFWho;Post code\r\nBerg, Bo;007\r\n\r\n;\r\nÅse;""\r\n',
  "Orders of May\n\npost-code\tnote\twho\t\r007\tx\tBerg, Bo\t\r\t\tÅse\t",
  'sep=;\nwho ; post_code\n "Berg, Bo" ; 007\nÅse;',
])("%j has the clean file's rows", (text) =>
  expect(rowsOf(text)).toEqual([
    ["Berg, Bo", "007"],
    ["Åse", ""],
  ]),
);

test.each([
  ["who,zip\nBo,1", /^usage: .*no column "post_code"/],
  ["who,post_code\nBerg, Bo,007", /^bad_input: .*3 cells in line 2/],
  ['who,post_code\n"Bo,007', /^bad_input: .*Quote/],
  ["who,post_code\nBo,1\nTotal,1", /^bad_input: .*a total in line 3/],
  ["who,post_code,price\n,,EUR\nBo,1,2", /^bad_input: .*no value .* line 2/],
  ["who,post_code\n", /^bad_input: .*no rows/],
  [Buffer.from("who,post_code\nÅse,1", "latin1"), /^bad_input: .*UTF-8/],
])("%j is refused with its cause", (text, error) => expect(rowsOf(text)).toMatch(error));
