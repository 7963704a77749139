import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets } from "../../src/core/policy/secrets.ts";

const MARK = "{{secret:KEY}}";

function knowing(value, more = {}, host = "a.test") {
  const secrets = new Secrets();
  expect(secrets.reveal(`<${MARK}>`, host, { cwd: ".", env: { ITB_SECRET_KEY: value, ...more } })).toBe(`<${value}>`);
  return secrets;
}

const ESCAPES = [
  (text) => text,
  encodeURI,
  encodeURIComponent,
  (text) => encodeURIComponent(encodeURIComponent(text)),
  (text) => String(new URLSearchParams({ k: text })).slice(2),
  (text) => JSON.stringify(text).slice(1, -1),
  (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
  (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
];

test("a secret is hidden however a URL, JSON or XML escapes it", () => {
  const middle = fc.string({ unit: fc.constantFrom(..."ab1 &<>\"'\\/%+=?$.*[]()é東😀"), maxLength: 12 });
  fc.assert(
    fc.property(middle, fc.constantFrom(...ESCAPES), (inner, escaped) => {
      const value = `Q${inner}Z`;
      expect(knowing(value).redact({ list: [`x=${escaped(value)};`] })).toEqual({ list: [`x=${MARK};`] });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a secret that a length limit has cut is hidden too", () => {
  expect(knowing("tangerine-marmalade").redact("You sent tangerine-ma…")).toBe(`You sent ${MARK}`);
});

test("hiding twice changes nothing, and leaves the report's own words", () => {
  const secrets = knowing("secret");
  expect(secrets.redact(secrets.redact("a secret"))).toBe(`a ${MARK}`);
  expect(knowing("log").redact({ kind: "dialog", text: "a log" })).toEqual({ kind: "dialog", text: `a ${MARK}` });
});

test("a secret goes only to its own hosts", () => {
  const bound = { ITB_SECRET_KEY_DOMAINS: "bank.test, *.pay.test" };
  knowing("pin", bound, "eu.pay.test");
  for (const host of ["bank.test.evil.test", "notbank.test", ""]) {
    expect(() => knowing("pin", bound, host)).toThrow(expect.objectContaining({ code: "blocked" }));
  }
});

test("a password is hidden in logs", () => {
  const secrets = new Secrets();
  secrets.notePassword("hunter 2");
  expect(secrets.redactLog([{ url: "/in?pw=hunter+2" }])).toEqual([{ url: "/in?pw=••••" }]);
});

test("a part of a secret is hidden, but not a word or domain that the page shows anyway", () => {
  expect(knowing("sk-9f8e7d6c5b4a39281706").redact("…6c5b4a3928 and 81706")).toBe(`…${MARK} and 81706`);
  expect(knowing("Password123!").redact("Password, not Password12")).toBe(`Password, not ${MARK}`);
  expect(knowing("ada.byron@company.test").redact("https://company.test/ada.byron@c")).toBe(
    `https://company.test/${MARK}`,
  );
});
