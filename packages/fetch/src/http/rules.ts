import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { FetchError } from "../errors.ts";
import { isBlockedHost, isPrivateAddress, matchesDomain } from "../policy/index.ts";

/** Where requests may go. The rules hold for every redirect and style sheet, and for answers from the cache. */
export interface AddressRules {
  /** Only these hosts: `a.test`, `*.b.test`. */
  allowDomains?: readonly string[] | undefined;
  /** Never these hosts, even if they are allowed. */
  blockDomains?: readonly string[] | undefined;
  /** Also loopback, private and link-local addresses. */
  allowPrivate?: boolean | undefined;
}

export function checkAddress(address: string, url: URL, rules: AddressRules): void {
  if (rules.allowPrivate || !isPrivateAddress(address)) return;
  throw new FetchError(
    "blocked",
    `${url.hostname} is a loopback, private or link-local address.`,
    "If you trust it, set allowPrivate.",
    "private_address",
  );
}

/** The rules that the URL alone decides. */
export function checkUrl(url: URL, rules: AddressRules): void {
  const { hostname, protocol } = url;
  if (protocol !== "http:" && protocol !== "https:") {
    const hint = "Give an http: or https: URL.";
    throw new FetchError("blocked", `A ${protocol} URL is never fetched.`, hint, "not_http");
  }
  if (isBlockedHost(hostname, rules.blockDomains ?? [])) {
    throw new FetchError(
      "blocked",
      `${hostname} is a blocked domain.`,
      "If you trust it, take it off blockDomains.",
      "blocked_domain",
    );
  }
  if (rules.allowDomains && !matchesDomain(hostname, rules.allowDomains)) {
    const message = `${hostname} is not an allowed domain (${rules.allowDomains.join(", ")}).`;
    throw new FetchError("blocked", message, "If you trust it, add it to allowDomains.", "domain_not_allowed");
  }
  checkAddress(hostname, url, rules);
}

/** The host's addresses, all checked. Connecting only to these leaves a name no time to change its answer. */
export async function checkedAddresses(url: URL, rules: AddressRules): Promise<{ address: string; family: number }[]> {
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const family = isIP(host);
  const addresses = family ? [{ address: host, family }] : await lookup(host, { all: true });
  for (const { address } of addresses) checkAddress(address, url, rules);
  return addresses;
}
