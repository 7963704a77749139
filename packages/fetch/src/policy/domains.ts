import { FetchError } from "../errors.ts";
import { destinationsOf, unmapped } from "./addresses.ts";

/** The one spelling of a host that a URL would give it, or undefined if it is no host. */
function canonicalHost(host: string): string | undefined {
  const bare = host.trim().replace(/^\[(.*)\]$/, "$1");
  if (/[\s/\\?#@*,]/.test(bare)) return undefined;
  try {
    // Brackets also make `name:port` fail, as it should.
    const { hostname } = new URL(`http://${bare.includes(":") ? `[${bare.replace(/%.*/, "")}]` : bare}/`);
    return unmapped(hostname.replace(/\.+$/, "")) || undefined;
  } catch {
    return undefined;
  }
}

function parsePattern(pattern: string): { host: string; subdomains: boolean } | undefined {
  const subdomains = pattern.trim().startsWith("*.");
  const host = canonicalHost(pattern.trim().slice(subdomains ? 2 : 0));
  if (host === undefined || host.split(".").includes("")) return undefined;
  if (subdomains && /^(\[.*\]|[\d.]+)$/.test(host)) return undefined;
  return { host, subdomains };
}

/** Whether a host is named by a pattern: `a.test` is that host alone, `*.b.test` every host below `b.test`. */
export function matchesDomain(host: string, patterns: readonly string[]): boolean {
  const name = canonicalHost(host);
  if (name === undefined) return false;
  return patterns.some((pattern) => {
    const rule = parsePattern(pattern);
    return rule !== undefined && (rule.subdomains ? name.endsWith(`.${rule.host}`) : name === rule.host);
  });
}

/**
 * Whether a list of blocked hosts forbids this one. That is wider than `matchesDomain`, which suits a list of allowed
 * hosts: an address is also blocked with the address that it is routed to, as NAT64, 6to4 and `0.0.0.0` are.
 */
export function isBlockedHost(host: string, patterns: readonly string[]): boolean {
  return [host, ...destinationsOf(canonicalHost(host) ?? "")].some((each) => matchesDomain(each, patterns));
}

/** Throws a `usage` error for a pattern that can never match, so that a typing mistake is not a silent rule. */
export function checkDomainPattern(pattern: string): void {
  if (parsePattern(pattern)) return;
  throw new FetchError(
    "usage",
    `${JSON.stringify(pattern)} is not a domain pattern.`,
    "Give a host without scheme, port or path (a.test), or *.b.test for the hosts below b.test.",
  );
}
