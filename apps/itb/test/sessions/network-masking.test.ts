import { expect, test } from "vitest";
import { credentialsIn, maskBody, maskHeader, maskUrl } from "../../src/features/network/masking.ts";
import { matchesUrl } from "../../src/features/network/url-glob.ts";

const own = new Set(["x-tenant"]);

test.each([
  ["cookie", "sid=abc; theme=dark", "sid=[masked]; theme=[masked]"],
  ["set-cookie", "sid=abc; Path=/; HttpOnly", "sid=[masked]; Path=/; HttpOnly"],
  ["authorization", "Bearer abc.def", "Bearer [masked]"],
  ["authorization", "abcdef", "[masked]"],
  ["x-api-key", "abc", "[masked]"],
  ["x-csrftoken", "abc", "[masked]"],
  ["x-tenant", "abc", "[masked]"],
  ["location", "/in?access_token=abc&next=1", "/in?access_token=[masked]&next=1"],
  ["www-authenticate", 'Basic realm="a"', 'Basic realm="a"'],
  ["access-control-allow-headers", "authorization", "authorization"],
])("the header %s: %s", (name, value, masked) => {
  expect(maskHeader({ name, value }, own).value).toBe(masked);
});

test.each([
  ["application/json", '{"password":"a\\"b","passenger":"Ada"}', '{"password":"[masked]","passenger":"Ada"}'],
  ["application/json", '{"refresh_token": "cut off', '{"refresh_token": "[masked]'],
  ["application/x-www-form-urlencoded", "user%5Bpass%5D=a&item=rope", "user%5Bpass%5D=[masked]&item=rope"],
  ["multipart/form-data", 'form-data; name="pwd"\r\n\r\nabc\r\n--', 'form-data; name="pwd"\r\n\r\n[masked]\r\n--'],
  ["text/html", "<p>You sent curlew-58-long", "<p>You sent [masked]"],
])("a body of %s: %s", (type, text, masked) => {
  expect(maskBody(text, type, credentialsIn([{ name: "cookie", value: "a=1; sid=curlew-58-long" }], own))).toBe(masked);
});

test("an address loses its password, and keeps the rest", () => {
  expect(maskUrl("https://ada:p@ss@a.test/x?q=me@b.test#id_token=abc")).toBe(
    "https://ada:[masked]@a.test/x?q=me@b.test#id_token=[masked]",
  );
  expect(maskUrl("https://a.test:8/@ada?q=1")).toBe("https://a.test:8/@ada?q=1");
});

test("a glob may leave out the scheme, the host or the query, but no part of the path", () => {
  const matches = (glob) => matchesUrl("https://a.test/api/stock?id=1", glob);
  expect(["*/api/stock", "/api/*", "a.test/*", "*id=1", "**/stock"].every(matches)).toBe(true);
  expect(["*/api", "/stock", "b.test/*", "*id=2"].some(matches)).toBe(false);
});
