import { resolveUrl } from "@itb/markup";
import { brief, type Content, metadataOf } from "../content.ts";

/** What a page says about itself. */
export function aboutPage(document: Document, title: string, base: string): Pick<Content, "title" | "metadata"> {
  const metas = [...document.querySelectorAll("meta")];
  const meta = (...names: string[]): string | null | undefined =>
    metas
      .find((each) => names.includes((each.getAttribute("name") ?? each.getAttribute("property") ?? "").toLowerCase()))
      ?.getAttribute("content");
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  return {
    title: brief(title || meta("og:title")),
    metadata: metadataOf({
      description: meta("description", "og:description"),
      author: meta("author", "article:author"),
      language: document.documentElement.getAttribute("lang"),
      keywords: meta("keywords"),
      published: meta("article:published_time", "date", "dcterms.date"),
      modified: meta("article:modified_time"),
      site_name: meta("og:site_name"),
      canonical_url: canonical && resolveUrl(canonical, base)?.href,
    }),
  };
}
