import { fileURLToPath } from "node:url";
import { matchesDomain } from "@itb/fetch/policy";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";
import { assertFileExists, resolveAddress } from "./address.ts";
import { mayReach, reachablePath } from "./files.ts";

function pathOf(url: URL): string | undefined {
  try {
    return fileURLToPath(url);
  } catch {
    return undefined;
  }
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
    if ((!domains && !this.#starter.rules?.roots) || !URL.canParse(address)) return undefined;
    const url = new URL(address);
    const blocked = (why: string, hint: string): ItbError =>
      new ItbError("blocked", `${address} ${why}.`, hint, { url: address });
    if (url.protocol === "file:") {
      if (domains) return blocked("is a file, and this session opens none", `Go to one of: ${domains.join(", ")}`);
      const path = pathOf(url);
      if (!path || !mayReach(this.#starter, path))
        return blocked("is outside the allowed folders", "Use a file under a --root.");
    } else if (url.protocol === "about:" && !/^(blank|srcdoc)$/.test(url.pathname)) {
      return blocked("is a page of the browser's own", "Go to a web page.");
    } else if (domains && /^https?:$/.test(url.protocol) && !matchesDomain(url.hostname, domains)) {
      return blocked("is not on an allowed host", `Go to one of: ${domains.join(", ")}`);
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
    if (!this.#isRemote) return url.href;
    const hint = "Serve its folder at an address that the browser can reach, or use a local browser.";
    throw new ItbError("unsupported", "A remote browser cannot open this machine's files.", hint);
  }
}
