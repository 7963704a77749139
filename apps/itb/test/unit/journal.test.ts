import { expect, test } from "vitest";
import { Journal } from "../../src/core/session/journal.ts";

test("every reader gets every entry, and a flood of one kind costs no other", () => {
  const journal = new Journal();
  const heard = [[], []];
  const [stop] = heard.map((list) => journal.subscribe(({ number }) => list.push(number)));
  journal.add("said", { kind: "download" });
  stop();
  for (let count = 0; count < 1500; count++) journal.add("console", { level: "info", text: `${count}` });
  expect(heard.map(({ length }) => length)).toEqual([1, 1501]);
  expect([journal.read("said"), journal.read("said")].map(({ length }) => length)).toEqual([1, 1]);
  expect(journal.read("console")).toHaveLength(1000);
  expect(journal.read("console", 1500)).toMatchObject([{ number: 1501, value: { text: "1499" } }]);
});
