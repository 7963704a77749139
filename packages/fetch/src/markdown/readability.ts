import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";

const SIDE_SECTION = /^(comments?|related|sidebar|footer|share|newsletter)([-_](area|section|list|posts|articles))?$/i;
const NOT_ARTICLE = "nav, aside, [role=navigation], [role=complementary], [role=banner], [role=contentinfo]";

/** Readability drops what a class or id such as `comment` or `extra-options` makes suspect, also in code and headings. */
function protect(document: Document): void {
  for (const element of document.querySelectorAll("pre *, table *, h1, h2, h3, h4, h5, h6")) {
    element.removeAttribute("id");
    if (element.localName !== "code") element.removeAttribute("class");
  }
  for (const section of document.querySelectorAll("section[id]"))
    if (!SIDE_SECTION.test(section.id)) section.removeAttribute("id");
}

export function findArticle(html: string): string {
  const body = html.replace(/<\/?(html|head|body)\b[^>]*>/gi, "");
  const document = parseHTML(`<!doctype html><html><head></head><body>${body}</body></html>`)
    .document as unknown as Document;
  const [main, otherMain] = document.querySelectorAll("main, [role=main]");
  const title = (
    main?.querySelector("h1") ??
    document.querySelector("article h1") ??
    document.querySelector("h1")
  )?.cloneNode(true) as Element | undefined;
  if (main && !otherMain && main.textContent?.trim()) document.body.replaceChildren(main);
  for (const part of document.querySelectorAll(NOT_ARTICLE)) part.remove();
  const whole = document.body.innerHTML;
  protect(document);
  const article = new Readability<Node>(document, {
    keepClasses: true,
    charThreshold: 140,
    serializer: (node) => node,
  }).parse();
  const content = article?.content as Element | undefined;
  if (!content?.textContent?.trim()) return whole;
  // It takes the title and the byline out of the text, or ranks the title as any other heading.
  const textOf = (node: Node | undefined): string | undefined => node?.textContent?.replace(/\s+/g, " ").trim();
  [...content.querySelectorAll("h2")].find((heading) => textOf(heading) === textOf(title))?.remove();
  const byline = Object.assign(document.createElement("p"), { textContent: article?.byline ?? "" });
  return `${title?.outerHTML ?? ""}${article?.byline ? byline.outerHTML : ""}${content.innerHTML}`;
}
