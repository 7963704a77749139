import { validateHeaderName, validateHeaderValue } from "node:http";
import { FetchError } from "../errors.ts";
import { checkDomainPattern, matchesDomain } from "../policy/index.ts";

/** A header that is sent to one host, and to no other that a redirect or a style sheet leads to. */
export interface HostHeader {
  /** `a.test` or `*.b.test`. By default, the host of the address that is fetched. */
  host?: string | undefined;
  name: string;
  value: string;
}

export function checkHeader({ host, name, value }: HostHeader): void {
  if (host !== undefined) checkDomainPattern(host);
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    // Neither is quoted, since a mistyped header may have its secret in either.
    const hint = "Give a name of letters, digits and hyphens, and a value of one line in Latin-1.";
    throw new FetchError("usage", "A header's name or value has a character that HTTP does not allow.", hint);
  }
}

/** What was meant for an encrypted connection does not follow a redirect to a plain one. */
export function headersFor(url: URL, start: URL, headers: readonly HostHeader[]): Record<string, string> {
  const isDowngrade = start.protocol === "https:" && url.protocol !== "https:";
  const sent = isDowngrade ? [] : headers.filter(({ host = start.hostname }) => matchesDomain(url.hostname, [host]));
  return Object.fromEntries(sent.map(({ name, value }) => [name.toLowerCase(), value]));
}
