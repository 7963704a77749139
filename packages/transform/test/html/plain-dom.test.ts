import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openHtml, snapshotHtml } from "../../src/html/index.ts";
import { render, snapshot } from "../../src/index.ts";

const FIXTURES = new URL("../../../../fixtures/", import.meta.url);
const pages = readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith(".html"));

// The plain DOM has only what the transformer reads, so this fails when the transformer starts to read more.
test("every fixture gives the same under the plain DOM as under linkedom", async () => {
  expect(pages.length).toBeGreaterThan(3);
  for (const name of pages) {
    const bytes = readFileSync(new URL(name, FIXTURES));
    const { document, layout } = await openHtml(bytes);
    if (layout.geometry) continue;
    const plain = await snapshotHtml(bytes, { urls: true, debug: () => {} });
    expect(render(plain), name).toBe(render(snapshot(document, layout, { urls: true })));
  }
});
