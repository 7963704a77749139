import { snapshotHtml } from "../../src/html/index.ts";
import { render } from "../../src/render/index.ts";

export const latin1 = (text) => Buffer.from(text, "latin1");

/** `files` are by path, beside the page. */
export function transform(input, files = {}, options = {}) {
  const readResource = (url) => {
    const content = url.protocol === "file:" ? files[decodeURIComponent(url.pathname.slice(1))] : undefined;
    return content === undefined ? undefined : Buffer.from(content);
  };
  return snapshotHtml(input, { url: "file:///page.html", readResource, ...options });
}

export const xmlOf = async (...args) => render(await transform(...args));

/** The page's text, without tags and separators. */
export async function wordsOf(...args) {
  const text = (await xmlOf(...args)).replace(/<[^>]*>/g, " ");
  return text
    .split(/\s+/)
    .filter((word) => word && word !== "-")
    .join(" ");
}
