import type { Budget } from "./limits.ts";
import { openArchive } from "./mhtml.ts";
import { type ReadResource, type Resource, type Resources, resourcesFrom } from "./resources.ts";
import { refuseOtherKinds } from "./sniff.ts";

export interface HtmlOptions {
  /** The page's address, which relative ones resolve against. An archive or a page from `savePage` knows its own. */
  url?: string;
  /** Is asked for the page's style sheets and frames. Without it, only those inside the input count. */
  readResource?: ReadResource;
}

export function resourcesOf({ readResource }: HtmlOptions): Resources {
  return resourcesFrom(async (url) => {
    const bytes = await readResource?.(url);
    return bytes && { url: url.href, bytes };
  });
}

/** A string is already decoded, whatever its `meta` says; a byte order mark tells the decoder so. */
const bytesOf = (input: Uint8Array | string): Uint8Array =>
  typeof input === "string" ? new TextEncoder().encode(input.startsWith("\ufeff") ? input : `\ufeff${input}`) : input;

/** Finds the page in the input, and where its style sheets and frames come from. */
export function unpack(
  input: Uint8Array | string,
  options: HtmlOptions,
  budget: Budget,
): { page: Resource; resources: Resources } {
  const bytes = bytesOf(input);
  refuseOtherKinds(bytes);
  budget.spendBytes(bytes.length);
  const archive = openArchive(bytes);
  if (archive) return { page: archive.page, resources: resourcesFrom(archive.partAt) };
  return { page: { url: options.url ?? "", bytes }, resources: resourcesOf(options) };
}
