import type { RequestEntry } from "@itb/driver";
import type { Journal } from "./journal.ts";

const hostOf = (url: string): string | undefined => (URL.canParse(url) ? new URL(url).hostname : undefined);

/** The requests that send something to a page's own host. What goes to another is more often a tracker's than a form's. */
export function writesSince(journal: Journal, mark: number, pageUrl: string): RequestEntry[] {
  return journal
    .read("request", mark)
    .map(({ value }) => value)
    .filter(({ method, url }) => !/^(GET|HEAD|OPTIONS)$/.test(method) && hostOf(url) === hostOf(pageUrl));
}
