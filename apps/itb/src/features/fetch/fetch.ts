import { join } from "node:path";
import * as z from "zod";
import { allowedDomains, domainsOf } from "../../core/policy/domains.ts";
import { homeOf } from "../../protocol/store.ts";
import { defineLocal } from "../../spec/command.ts";
import { count, documentOptions, FOR_DOCUMENT, flag, list, text } from "../../spec/options.ts";
import { browserOptions } from "../../spec/session-options.ts";
import { browserFallback } from "./browser-fallback.ts";

export const fetchCommand = defineLocal({
  name: "fetch",
  summary: "Prints a page or document (PDF, Office, ODF, EPUB) as Markdown, with no session.",
  examples: [
    "fetch example.com/pricing",
    "fetch https://example.com/report.pdf --focus refund --json",
    "fetch localhost:3000 --allow-private --browser-fallback",
  ],
  positional: ["url"],
  options: {
    url: z.string().describe("An http(s) URL or a host"),
    ...documentOptions,
    allow_domains: browserOptions.allow_domains,
    block_domains: list("Never let a request go to these hosts").optional(),
    allow_private: flag("Allow loopback, private and link-local addresses"),
    max_bytes: count("The most bytes to take, packed or unpacked (5 MiB)"),
    timeout: z.number().positive().default(30).describe("How long it may take"),
    no_cache: flag("Ask the server even if its answer is under 5 minutes old"),
    browser_fallback: flag("Use a browser if the page needs one"),
    browser: browserOptions.browser,
    executable: text("The program of the fallback's browser"),
  },
  prints: "content",
  tool: "default",
  forModel: FOR_DOCUMENT,
  operatorOnly: ["allow_private", "executable"],
  readOnly: true,
  async run({ url, format, selector, focus, timeout, browser, executable, ...args }, call) {
    const allowDomains = allowedDomains(args.allow_domains, call);
    const blockDomains = [...(call.rules?.blockDomains ?? []), ...(domainsOf(args.block_domains) ?? [])];
    const browserRules = { allowDomains, blockDomains, publicOnly: !args.allow_private };
    const { fetchPage } = await import("@itb/fetch");
    const report = await fetchPage(url, {
      format,
      selector,
      focus,
      timeout,
      allowDomains,
      blockDomains,
      allowPrivate: args.allow_private,
      maxChars: args.max_chars,
      maxBytes: args.max_bytes,
      noCache: args.no_cache,
      cacheFolder: join(homeOf(call), "cache", "fetch"),
      browserFallback: args.browser_fallback ? browserFallback(call, browserRules, { browser, executable }) : undefined,
      signal: call.signal,
    });
    if (call.commandLine && !call.json && report.retrieval_path === "http" && report.fallback_reason) {
      process.stderr.write("This page shows little without its scripts. To run them, pass --browser-fallback.\n");
    }
    return report;
  },
});
