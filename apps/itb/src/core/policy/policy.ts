import { lookup } from "node:dns/promises";
import { fileURLToPath } from "node:url";
import { isBlockedHost, isPrivateAddress, matchesDomain } from "@itb/fetch/policy";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";
import { windowSecretIn } from "../../protocol/window.ts";
import { assertFileExists, resolveAddress } from "./address.ts";
import { mayReach, reachablePath } from "./files.ts";
import { assertStandsAlone } from "./lone-page.ts";

const MOST_REDIRECTS = 20;

function pathOf(url: URL): string | undefined {
  try {
    return fileURLToPath(url);
  } catch {
    return undefined;
  }
}

function blocked(address: string, why: string, hint: string): ItbError {
  const url = address.replace(/^(\w+:\/\/)[^/]*@/, "$1");
  return new ItbError("blocked", `${url} ${why}.`, hint, { url });
}

/** Where a session may go: its allowed hosts, and the files that its starter may reach. */
export class Policy {
  readonly #starter: Caller;
  readonly #domains: string[] | undefined;
  readonly #isRemote: boolean;

  constructor(starter: Caller, domains: string[] | undefined, isRemote = false) {
    this.#isRemote = isRemote;
    this.#starter = starter;
    this.#domains = domains;
  }

  get limitsFiles(): boolean {
    return this.#starter.rules?.roots !== undefined;
  }

  /** The error for going there, if it is refused. */
  refusal(address: string): ItbError | undefined {
    const domains = this.#domains;
    const { roots, blockDomains = [] } = this.#starter.rules ?? {};
    if (!URL.canParse(address)) return undefined;
    const url = new URL(address);
    if (this.#starter.rules?.toolsOnly && windowSecretIn(url.href))
      return blocked(url.origin, "is the person's window", "It is not for you. Go to another address.");
    const elsewhere = `Go to one of: ${domains?.join(", ")}`;
    if (url.protocol === "file:") {
      if (domains) return blocked(address, "is a file, and this session opens none", elsewhere);
      const path = pathOf(url);
      if (roots && (!path || !mayReach(this.#starter, path)))
        return blocked(address, "is outside the allowed folders", "Use a file under a --root.");
    } else if (url.protocol === "about:") {
      if ((domains || roots) && !/^(blank|srcdoc)$/.test(url.pathname))
        return blocked(address, "is a page of the browser's own", "Go to a web page.");
    } else if (/^https?:$/.test(url.protocol)) {
      if (isBlockedHost(url.hostname, blockDomains))
        return blocked(address, "is on a blocked host", "Only the operator can allow it. Use another address.");
      if (domains && !matchesDomain(url.hostname, domains))
        return blocked(address, "is not on an allowed host", elsewhere);
    }
    return undefined;
  }

  /** The URL that a caller means by this address, if the session may go there. */
  admit(address: string, caller: Caller): string {
    let url: URL;
    try {
      url = resolveAddress(address, caller.cwd);
    } catch (error) {
      // Whether a file exists beyond the roots is not to be told either.
      if (asItbError(error).code === "no_file") reachablePath(caller, address);
      throw error;
    }
    const refusal = this.refusal(url.href) ?? new Policy(caller, undefined).refusal(url.href);
    if (refusal) throw refusal;
    if (url.protocol !== "file:") return url.href;
    assertFileExists(pathOf(url) ?? url.href);
    if (this.#isRemote) assertStandsAlone(pathOf(url) ?? url.href);
    return url.href;
  }

  /** A GET from the host itself. Each redirect is held to the rules, and gets headers of its own. */
  async request(
    address: string,
    headersFor: (url: URL) => Promise<Record<string, string>>,
    signal: AbortSignal,
  ): Promise<Response> {
    for (let [url, hops] = [new URL(address), 0]; hops < MOST_REDIRECTS && /^https?:$/.test(url.protocol); hops++) {
      const refusal = this.refusal(url.href) ?? (await this.#privateRefusal(url));
      if (refusal) throw refusal;
      const response = await fetch(url, { headers: await headersFor(url), redirect: "manual", signal });
      const location = response.status >= 300 && response.status < 400 ? response.headers.get("location") : null;
      if (location === null) return response;
      await response.body?.cancel();
      url = new URL(location, url);
    }
    throw new ItbError("navigation_failed", `${address} redirects in a loop, or away from HTTP.`, "Check the address.");
  }

  async #privateRefusal({ href, hostname }: URL): Promise<ItbError | undefined> {
    if (!this.#starter.rules?.publicOnly) return undefined;
    const found = await lookup(hostname.replace(/^\[|\]$/g, ""), { all: true }).catch(() => []);
    const isPrivate = found.some(({ address }) => isPrivateAddress(address));
    return isPrivate ? blocked(href, "is a private address", "Use a public one.") : undefined;
  }
}
