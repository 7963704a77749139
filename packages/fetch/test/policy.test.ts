import { expect, test } from "vitest";
import { checkDomainPattern, isBlockedHost, isPrivateAddress, matchesDomain } from "../src/policy/index.ts";

test.each([
  ["a.test", "a.test", true],
  ["A.Test.", "a.test", true],
  ["a.test", "A.TEST.", true],
  ["www.a.test", "a.test", false],
  ["x.y.b.test", "*.b.test", true],
  ["b.test", "*.b.test", false],
  ["evilb.test", "*.b.test", false],
  ["b.test.evil.test", "*.b.test", false],
  ["xn--bcher-kva.test", "bücher.test", true],
  ["shop.bücher.test", "*.xn--bcher-kva.test", true],
  ["[::1]", "0:0:0:0:0:0:0:1", true],
  ["::1", "[::1]", true],
  ["2130706433", "127.0.0.1", true],
  ["[::ffff:c000:207]", "192.0.2.7", true],
  ["192.0.2.7", "::ffff:192.0.2.7", true],
  ["fe80::1%eth0", "fe80::1", true],
  ["[2002:c000:207::1]", "192.0.2.7", false],
  ["evil.test/@a.test", "a.test", false],
  ["", "a.test", false],
])("%s against %s is %s", (host, pattern, matches) => {
  expect(matchesDomain(host, ["other.test", pattern])).toBe(matches);
  checkDomainPattern(pattern);
});

test.each([
  "",
  "*",
  "*.",
  "https://a.test",
  "a.test/x",
  "a.test:80",
  "a.*.test",
  "*a.test",
  ".a.test",
  "a b",
  "*.10.0.0.1",
])("%j can never match", (pattern) =>
  expect(() => checkDomainPattern(pattern)).toThrow(expect.objectContaining({ code: "usage" })),
);

const PRIVATE = `0.0.0.0 127.8.0.1 10.1.2.3 172.31.0.1 192.168.1.1 169.254.0.9 100.64.0.1 224.0.0.1 255.255.255.255
  :: ::1 [::1] fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 64:ff9b::a00:1 2002:c0a8:101::`;
test.each(PRIVATE.split(/\s+/))("%s is private", (ip) => expect(isPrivateAddress(ip)).toBe(true));

test.each(["8.8.8.8", "172.32.0.1", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808", "a.test"])(
  "%s is not private",
  (ip) => expect(isPrivateAddress(ip)).toBe(false),
);

const SPELLINGS = `192.0.2.7 192.0.2.7. 0xc0000207 0300.0.519 [::ffff:192.0.2.7] [0:0:0:0:0:FFFF:C000:0207] [::c000:207]
  [::ffff:0:c000:207] [64:ff9b::c000:207] [64:ff9b:1::c000:207] [2002:c000:207::1] [2001:0:1:2:0:0:3fff:fdf8]`;
test.each(SPELLINGS.split(/\s+/))("%s is blocked with 192.0.2.7, and not with its neighbour", (host) => {
  expect(isBlockedHost(host, ["192.0.2.7"])).toBe(true);
  expect(isBlockedHost(host, ["192.0.2.8"])).toBe(false);
});

test.each(["0.0.0.0", "0", "[::]", "[::ffff:0:0]"])("%s is blocked with the loopback address", (host) => {
  expect(isBlockedHost(host, ["127.0.0.1"])).toBe(true);
  expect(isBlockedHost(host, ["::1"])).toBe(true);
});
