import { join } from "node:path";
import type { FetchReport, FileOptions } from "@itb/fetch";
import * as z from "zod";
import { allowedDomains, domainsOf } from "../../core/policy/domains.ts";
import { Secrets } from "../../core/policy/secrets.ts";
import { asItbError } from "../../protocol/errors.ts";
import { homeOf } from "../../protocol/store.ts";
import { checkChoice } from "../../spec/arguments.ts";
import { type ArgsOf, type Call, defineLocal } from "../../spec/command.ts";
import { count, documentOptions, FOR_DOCUMENT, flag, list, text } from "../../spec/options.ts";
import { browserOptions, plainName } from "../../spec/session-options.ts";
import { withTraits } from "../../spec/traits.ts";
import { browserFallback } from "./browser-fallback.ts";
import { parseHeader, withSecrets } from "./headers.ts";
import { noteOn, withOwnHint } from "./hints.ts";
import { sheetsBeside, sourceOf } from "./source.ts";

const options = {
  url: z.string().describe("An http(s) URL, a host or a file"),
  ...documentOptions,
  main: flag("Only the main article"),
  no_urls: flag("Leave out the addresses of links"),
  include: list("Also these parts of a document: annotations,headers").optional(),
  allow_domains: browserOptions.allow_domains,
  block_domains: list("Never let a request go to these hosts").optional(),
  allow_private: flag("Allow loopback, private and link-local addresses"),
  header: list("Send NAME:VALUE to the address's host alone, or HOST=NAME:VALUE to that one").optional(),
  proxy: browserOptions.proxy,
  insecure: flag("Accept a bad certificate"),
  max_bytes: count("The most bytes to take, packed or unpacked (5 MiB of a page, 64 MiB of a document)"),
  timeout: z.number().positive().default(30).describe("How long it may take"),
  cache_ttl: withTraits(
    z.number().min(0).optional().describe("Use a kept answer up to this old (300, or less if its server says so)"),
    { placeholder: "SECONDS" },
  ),
  no_cache: flag("Ask the server even if its answer is kept"),
  browser_fallback: flag("Use a browser if the page needs one"),
  browser: browserOptions.browser,
  executable: text("The program of the fallback's browser"),
  pool: plainName("Take the fallback's browser from this pool"),
};

type FetchArgs = ArgsOf<typeof options>;

function contentOptionsOf(args: FetchArgs, { signal }: Call): FileOptions {
  const { format, selector, focus, main, timeout, max_chars: maxChars, max_bytes: maxBytes } = args;
  // The package checks the names.
  const include = args.include?.flatMap((item) => item.split(",")).map((part) => part.trim()) as FileOptions["include"];
  return { format, selector, focus, main, include, urls: !args.no_urls, maxChars, maxBytes, timeout, signal };
}

async function fromServer(url: string, args: FetchArgs, secrets: Secrets, call: Call): Promise<FetchReport> {
  const { browser, executable, pool, proxy, insecure } = args;
  const allowDomains = allowedDomains(args.allow_domains, call);
  const blockDomains = [...(call.rules?.blockDomains ?? []), ...(domainsOf(args.block_domains) ?? [])];
  const headers = args.header?.map((header) => parseHeader(header, url));
  const browserRules = { allowDomains, blockDomains, publicOnly: !args.allow_private };
  const header = headers?.map(({ host, name, value }) => `${host}=${name}:${value}`);
  const fallback = browserFallback(call, browserRules, { browser, executable, pool, proxy, insecure, header });
  const { fetchPage } = await import("@itb/fetch");
  return fetchPage(url, {
    ...contentOptionsOf(args, call),
    allowDomains,
    blockDomains,
    allowPrivate: args.allow_private,
    headers: headers?.map((each) => withSecrets(each, secrets, call)),
    proxy,
    insecure,
    noCache: args.no_cache,
    cacheTtl: args.cache_ttl,
    cacheFolder: join(homeOf(call), "cache", "fetch"),
    browserFallback: args.browser_fallback || (pool !== undefined && call.commandLine) ? fallback : undefined,
  });
}

async function fromDisk(path: string, args: FetchArgs, call: Call): Promise<FetchReport> {
  const { readLocalFile } = await import("@itb/fetch");
  return readLocalFile(path, { ...contentOptionsOf(args, call), readSheet: sheetsBeside(path, call) });
}

export const fetchCommand = defineLocal({
  name: "fetch",
  summary: "Prints a page, document (PDF, Office, ODF, EPUB, CSV), mail or feed as Markdown, with no session.",
  examples: [
    "fetch example.com/news/ferries --main --no-urls",
    "fetch https://example.com/report.pdf --focus refund --json",
    "fetch contract.docx --include annotations",
    "fetch localhost:3000 --allow-private --browser-fallback",
  ],
  positional: ["url"],
  options,
  prints: "content",
  tool: "default",
  forModel: FOR_DOCUMENT,
  operatorOnly: ["allow_private", "executable", "header", "proxy", "insecure", "pool"],
  readOnly: true,
  check: (args) => checkChoice("fetch", args, ["no_cache", "cache_ttl"]),
  async run(args, call): Promise<FetchReport & { note?: string }> {
    const source = sourceOf(args.url, call);
    const secrets = new Secrets();
    try {
      const report = await ("path" in source
        ? fromDisk(source.path, args, call)
        : fromServer(source.url, args, secrets, call));
      const note = noteOn(report);
      return secrets.redact({ ...report, ...(note && { note }) });
    } catch (thrown) {
      const error = asItbError(withOwnHint(thrown));
      error.message = secrets.redact(error.message);
      throw error;
    }
  },
});
