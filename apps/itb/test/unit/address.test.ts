import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { resolveAddress } from "../../src/core/policy/address.ts";
import { matchesGlob } from "../../src/core/policy/glob.ts";
import { FIXTURES } from "../support/itb.ts";

const demo = pathToFileURL(join(FIXTURES, "demo/index.html")).href;

test.each([
  ["HTTPS://Shop.test/a", "https://shop.test/a"],
  ["about:blank", "about:blank"],
  ["example.com", "https://example.com/"],
  ["example.com/page.html?q=1", "https://example.com/page.html?q=1"],
  ["example.test", "http://example.test/"],
  ["localhost:3000", "http://localhost:3000/"],
  ["localhost/a.html", "http://localhost/a.html"],
  ["127.0.0.1:8080/x", "http://127.0.0.1:8080/x"],
  ["example.com:443", "https://example.com/"],
  ["demo/index.html", demo],
  ["demo/index.html#feed", `${demo}#feed`],
])("%s is %s", (address, url) => {
  expect(resolveAddress(address, FIXTURES).href).toBe(url);
});

test.each([
  ["missing.html", "no_file"],
  ["MISSING.HTM", "no_file"],
  ["./missing", "no_file"],
  ["/no/such", "no_file"],
  ["pages/a", "no_file"],
  ["", "usage"],
  ["two words", "usage"],
  ["javascript:alert(1)", "usage"],
  ["gopher://a.test", "usage"],
  ["http://", "usage"],
])("%j is refused as %s", (address, code) => {
  expect(() => resolveAddress(address, FIXTURES)).toThrow(expect.objectContaining({ code }));
});

test.each([
  ["**/done", true],
  ["*/do*", true],
  ["http://a.test/*/done", true],
  ["http://a.test/cart/done", true],
  ["done", false],
  ["*/cart", false],
  ["*done*done", false],
  ["http://a?test/*", false],
])("the glob %s matches: %s", (glob, matches) => {
  expect(matchesGlob("http://a.test/cart/done", glob)).toBe(matches);
});
