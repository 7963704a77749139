import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { expect } from "vitest";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const eventually = (look) => expect.poll(look, { timeout: 30_000 });

/** Pages that answer any method, and note each one that is not GET in `written`. */
export function recorder(written, ...paths) {
  const note = async (request, response) => {
    let body = "";
    for await (const chunk of request) body += chunk;
    if (request.method !== "GET") written.push(`${request.url} ${body}`.trim());
    response.writeHead(200, { "content-type": "text/html" }).end("<title>Noted</title><p>Noted");
  };
  return Object.fromEntries(paths.map((path) => [path, note]));
}

/** A person at the window, in a browser that ITB has no part in. */
export async function openWindow(itb) {
  const { url } = await itb.ok("window", "--no-open");
  const { executable } = await itb.ok("install", "chromium");
  const browser = await chromium.launch({ executablePath: executable });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    url,
    page,
    faults,
    button,
    press: (name) => button(name).click(),
    sees: (text) => page.getByText(text).first().waitFor(),
    /** Clicks a point of the live page, given in that page's pixels. */
    async clickAt(x, y, options = {}) {
      const layer = page.locator(".layer");
      await layer.waitFor();
      const scale = (await layer.boundingBox()).width / 1024;
      await layer.click({ position: { x: x * scale, y: y * scale }, ...options });
    },
    /** What axe-core finds, at any level of seriousness. */
    async accessibilityFaults() {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate("axe.run()");
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
    },
    async close() {
      await browser.close();
      await itb.raw(["window", "--stop"]);
    },
  };
}
