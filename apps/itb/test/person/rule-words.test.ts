import { expect, test } from "vitest";
import { isExempt } from "../../src/features/rules/exemptions.ts";
import { parseSignInRules, verdictFor } from "../../src/features/rules/sign-in-rules.ts";

test.each([
  ["*/search/*", "https://a.test/api/search/run?q=1", true],
  ["*/search/*", "https://a.test/pay?next=/search/", false],
  ["*/graphql?op=find*", "https://a.test/graphql?op=findAll", true],
  ["https://a.test/api/*", "https://a.test/api/x", true],
  ["https://a.test/api/*", "http://a.test/api/x", false],
  ["https://*.a.test/*", "https://www.a.test/x", true],
  ["https://*.a.test/*", "https://b.test/.a.test/x", false],
  ["*.a.test/*", "https://b.test/.a.test/x", false],
  ["A.test", "http://a.test:8080/x", true],
  ["a.test:80", "http://a.test:8080/x", false],
  ["a.test", "https://a.test.b.test/", false],
  ["*", "https://a.test/x", true],
])("--allow-writes %s, for %s, is %s", (glob, url, expected) => {
  expect(isExempt(url, [glob])).toBe(expected);
});

test("the most exact --sign-in rule decides", () => {
  const rules = parseSignInRules(["*=ask", "*.bank.test=deny,Help.Bank.test=ALLOW"]);
  const hosts = ["a.test", "www.bank.test", "help.bank.test", ""];
  expect(hosts.map((host) => verdictFor(host, rules))).toEqual(["ask", "deny", "allow", "ask"]);
  expect(verdictFor("a.test", parseSignInRules(["a.test=allow", "a.test=deny"]))).toBe("deny");
  expect(verdictFor("a.test", [])).toBe("allow");
});

test.each(["deny", "a.test=never", "a.test:80=deny", "https://a.test=deny", "=deny"])(
  "--sign-in %s is refused",
  (word) => {
    expect(() => parseSignInRules([word])).toThrow(expect.objectContaining({ code: "usage" }));
  },
);
