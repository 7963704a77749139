import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openHtml } from "../../src/html/index.ts";
import { render, snapshot } from "../../src/index.ts";

const PAGES = new URL("../../../../fixtures/pages/", import.meta.url);
const read = (path) => readFileSync(new URL(path, PAGES), "utf8");
const names = readdirSync(PAGES)
  .filter((file) => file.endsWith(".html"))
  .map((file) => file.slice(0, -5));

test.each(names)("%s gives the browser's XML under linkedom", async (name) => {
  const { document, layout } = await openHtml(read(`recorded/${name}.html`));
  expect(`${render(snapshot(document, layout))}\n`).toBe(read(`${name}.xml`));
});

test.each(names)("%s gives no coordinate without a layout", async (name) => {
  const { document, layout } = await openHtml(read(`${name}.html`));
  const xml = render(snapshot(document, layout));
  expect(xml).toMatch(/^<viewport layout="none"/);
  expect(xml).not.toMatch(/ (x|y|width|height|suggested_click|covered)=/);
});
