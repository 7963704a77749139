import { matchesGlob } from "../../core/policy/glob.ts";

/** A glob may leave out the query and the scheme; one that begins with a slash is for the path on any host. */
export function matchesUrl(url: string, glob: string): boolean {
  const rest = url.replace(glob.startsWith("/") ? /^\w+:\/\/[^/]*/ : /^\w+:\/\//, "");
  return [url, rest].some((text) => matchesGlob(text, glob) || matchesGlob(text.replace(/[?#].*/s, ""), glob));
}
