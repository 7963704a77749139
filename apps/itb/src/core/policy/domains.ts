import { checkDomainPattern, isBlockedHost, isPrivateAddress, matchesDomain } from "@itb/fetch/policy";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";

/** The patterns of an option, whose items may each be a list with commas. */
export function domainsOf(given: string[] | undefined): string[] | undefined {
  const domains = given?.flatMap((item) => item.split(",")).map((domain) => domain.trim());
  domains?.forEach(checkDomainPattern);
  return domains;
}

export function isWithin(pattern: string, allowed: string[]): boolean {
  if (!pattern.startsWith("*.")) return matchesDomain(pattern, allowed);
  const wildcards = allowed.filter((each) => each.startsWith("*."));
  // No pattern of the operator's has this label, so it stands for any.
  return matchesDomain(`any--host.${pattern.slice(2)}`, wildcards);
}

/** The only hosts that a call may reach, if it is limited. A call can narrow the operator's list, but not widen it. */
export function allowedDomains(given: string[] | undefined, { rules }: Caller): string[] | undefined {
  const [domains, allowed] = [domainsOf(given), rules?.allowDomains];
  const wider = allowed && domains?.find((pattern) => !isWithin(pattern, allowed));
  if (wider) throw new ItbError("blocked", `The operator does not allow ${wider}.`, `Keep to: ${allowed.join(", ")}`);
  return domains ?? allowed;
}

/** What a browser's requests are held to; undefined if they may go anywhere. */
export function egressRules(
  given: string[] | undefined,
  caller: Caller,
): { allowsHost(host: string): boolean; allowsAddress?(address: string): boolean } | undefined {
  const allowed = allowedDomains(given, caller);
  const { blockDomains = [], publicOnly } = caller.rules ?? {};
  if (!allowed && blockDomains.length === 0 && !publicOnly) return undefined;
  return {
    allowsHost: (host) => !isBlockedHost(host, blockDomains) && (!allowed || matchesDomain(host, allowed)),
    allowsAddress: publicOnly ? (address) => !isPrivateAddress(address) : undefined,
  };
}
