import { expect, test } from "vitest";
import { allowedDomains, egressRules } from "../../src/core/policy/domains.ts";

const under = (rules) => ({ cwd: "/", env: {}, rules });
const operator = under({ allowDomains: ["a.test", "*.b.test"] });

test.each(["a.test", "A.test.", "x.b.test", "*.b.test", "*.x.b.test"])("%s narrows the operator's list", (pattern) => {
  expect(allowedDomains([pattern], operator)).toEqual([pattern]);
});

test.each(["b.test", "*.a.test", "*.test", "a.test,c.test"])("%s would widen it", (pattern) => {
  expect(() => allowedDomains([pattern], operator)).toThrow(expect.objectContaining({ code: "blocked" }));
});

test("a browser's requests keep to every rule", () => {
  expect(egressRules(undefined, under({}))).toBeUndefined();
  const { allowsHost, allowsAddress } = egressRules(
    ["*.b.test"],
    under({ blockDomains: ["x.b.test"], publicOnly: true }),
  );
  expect(["y.b.test", "x.b.test", "a.test"].map(allowsHost)).toEqual([true, false, false]);
  expect(["8.8.8.8", "10.0.0.1", "::1"].map(allowsAddress)).toEqual([true, false, false]);
});
