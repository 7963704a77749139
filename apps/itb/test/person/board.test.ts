import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { FIXTURES, Itb } from "../support/itb.ts";

let itb: Itb;
beforeEach(() => {
  itb = new Itb();
});
afterEach(() => itb.close());

/** Puts this text in the place of the folder's board. */
async function store(text) {
  await itb.ok("board", "add", "Any");
  const path = join(itb.env.ITB_HOME, "boards", readdirSync(join(itb.env.ITB_HOME, "boards"))[0]);
  writeFileSync(path, text);
  return path;
}

test("callers at the same moment lose no card, and no two get the same one", async () => {
  const texts = ["A", "B", "C", "D"];
  await Promise.all(texts.map((text) => itb.ok("board", "add", text)));
  const taken = await Promise.all(texts.map(() => itb.ok("board", "take")));
  expect(taken.map(({ card }) => card.text).sort()).toEqual(texts);
  expect((await itb.error("board", "take")).code).toBe("not_found");
});

test("a board of version 1 opens", async () => {
  await store(readFileSync(join(FIXTURES, "boards/v1.json")));
  await itb.ok("board", "done", "c2");
  await itb.ok("board", "add", "Next");
  expect((await itb.ok("board", "list")).cards).toEqual([
    { id: "c4", text: "Pay the dues for Sjøfugl", column: "todo" },
    { id: "c5", text: "Next", column: "todo" },
    { id: "c1", text: "Renew the mooring", column: "done" },
    { id: "c2", text: "Book a berth", column: "done" },
  ]);
});

test.each([
  ['{"version":1,"cards":[', "bad_input"],
  ['{"version":2}', "unsupported"],
])("the board %s is %s, and is left as it is", async (text, code) => {
  const path = await store(text);
  expect(await itb.error("board", "add", "More")).toMatchObject({ code, message: expect.stringContaining(path) });
  expect(readFileSync(path, "utf8")).toBe(text);
});
