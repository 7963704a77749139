import { resolveUrl } from "@itb/markup";
import serialize from "dom-serializer";
import { Element, type ParentNode, type Text } from "domhandler";
import type { Content } from "../content.ts";
import { FetchError } from "../errors.ts";
import { toBlocks, UNPAINTED } from "../markdown/blocks.ts";
import { childElements, isElement, parseHtml, setChildren, words } from "../markdown/dom.ts";
import { matcherFor } from "./selectors.ts";

/** Elements that do not show. They stay until the selector has run, since `:nth-child` counts them. */
export const HIDDEN = new WeakSet<Element>();

/** The others are scripts, styles or text that is not painted. */
const KEPT_ATTRIBUTES = words(`id class href src alt role type value placeholder checked selected start reversed colspan
  rowspan lang dir open display`);
/** Unicode's tag characters spell out text that no font shows. Flags are their one honest use. */
const INVISIBLE_CHARACTERS = /(\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f})|[\u{e0000}-\u{e007f}\u00ad]/gu;

export const withoutInvisible = (text: string): string => text.replace(INVISIBLE_CHARACTERS, "$1");

export interface ExcerptOptions {
  selector?: string | undefined;
  urls?: boolean | undefined;
}

export type Excerpt = Required<Pick<Content, "blocks" | "html">>;

const isShown = (element: Element): boolean => !HIDDEN.has(element) && !UNPAINTED.has(element.name);

/** The outermost elements that pass. */
function findOutermost(parent: ParentNode, passes: (element: Element) => boolean, found: Element[] = []): Element[] {
  for (const element of childElements(parent).filter(isShown)) {
    if (passes(element)) found.push(element);
    else findOutermost(element, passes, found);
  }
  return found;
}

function attributesOf({ name, attribs }: Element, base: string | undefined): Record<string, string> {
  const kept = Object.fromEntries(Object.entries(attribs).filter(([key]) => KEPT_ATTRIBUTES.has(key)));
  if (name === "img" && attribs["data-src"]) kept.src = attribs["data-src"];
  if (kept.alt) kept.alt = withoutInvisible(kept.alt).slice(0, 200);
  if (name === "input" && /^(hidden|password)$/i.test(kept.type ?? "")) delete kept.value;
  for (const key of ["href", "src"]) {
    const url = kept[key] === undefined || base === undefined ? undefined : resolveUrl(kept[key], base);
    // A link to `#` is a button that needs a script.
    if (url && kept[key] !== "#" && !/^(javascript|data|cid):$/.test(url.protocol)) kept[key] = url.href;
    else delete kept[key];
  }
  return kept;
}

/** Without a base, addresses are left out. */
function clean(element: Element, base: string | undefined): void {
  if (Object.keys(element.attribs).length) element.attribs = attributesOf(element, base);
  const isKept = (node: Element["children"][number]): boolean =>
    node.type === "text" || (isElement(node) && isShown(node));
  if (!element.children.every(isKept)) setChildren(element, element.children.filter(isKept));
  for (const node of element.children) {
    if (isElement(node)) clean(node, base);
    else (node as Text).data = withoutInvisible((node as Text).data);
  }
}

/** The body of a tree, or the parts that the selector picks, with absolute links. The tree is used up. */
export function excerptOf(root: Element, base: string, { selector, urls }: ExcerptOptions = {}): Excerpt {
  const matches = matcherFor(selector ?? "body");
  const parts = matches(root) ? [root] : findOutermost(root, matches);
  if (selector !== undefined && !parts.length) {
    const hint = "Fetch it without a selector, or as HTML to see its markup.";
    throw new FetchError(
      "not_found",
      `Nothing that the page shows matches ${JSON.stringify(selector)}.`,
      hint,
      "no_match",
    );
  }
  for (const part of parts) clean(part, urls === false ? undefined : base);
  const allAre = (name: string): boolean => parts.length > 0 && parts.every((part) => part.name === name);
  const wrapper = allAre("tr") ? "table" : allAre("li") ? "ul" : undefined;
  const blocks = wrapper ? toBlocks([new Element(wrapper, {}, parts)]) : parts.flatMap((part) => toBlocks([part]));
  const html = (): string =>
    parts.map((part) => serialize(selector ? part : part.children, { encodeEntities: "utf8" }).trim()).join("\n");
  return { blocks, html };
}

/** The same of HTML that holds only what is shown, as a document's reader or a browser gives it. */
export function excerptOfHtml(html: string, base: string, options?: ExcerptOptions): Excerpt {
  return excerptOf(childElements(parseHtml(html))[0] as Element, base, options);
}
