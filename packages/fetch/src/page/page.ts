import serialize from "dom-serializer";
import { type AnyNode, type Document, Element } from "domhandler";
import { brief, type Content, type Metadata, metadataOf } from "../content.ts";
import { FetchError, reasonOf } from "../errors.ts";
import type { Limits } from "../limits.ts";
import { toBlocks } from "../markdown/blocks.ts";
import { descendants, parseHtml, textOf } from "../markdown/dom.ts";
import { Cascade } from "./cascade.ts";
import { firstInk } from "./ink.ts";
import { matcherFor } from "./selectors.ts";
import { flattenShadowRoots } from "./shadow.ts";
import { readSheets, type SheetLoader } from "./sheets.ts";
import { shownCopy } from "./shown.ts";
import { resolveUrl } from "./url.ts";

/** Characters of text: below the first, a page is empty; below the second, it may be only a shell for scripts. */
const [NO_TEXT, LITTLE_TEXT] = [40, 300];
const MOUNT_POINT = /^(root|app|application|main|content|__next|__nuxt|___gatsby|app-root)$/;

export function checkSelector(selector: string): void {
  try {
    if (!selector.trim()) throw new Error("it is empty");
    matcherFor(selector);
  } catch (error) {
    const message = `${JSON.stringify(selector)} is not a CSS selector: ${reasonOf(error)}.`;
    throw new FetchError("usage", message, 'Give one such as "main" or "#content h2".');
  }
}

const lengthOf = (content: Content): number => content.blocks.reduce((sum, block) => sum + block.plain.length, 0);

/** An HTML page as a person would see it, as far as its markup and style sheets tell. */
export class Page {
  readonly #document: Document;
  readonly #elements: Element[];
  readonly #hosts: Map<AnyNode, Element>;
  readonly #base: URL;
  readonly #limits: Limits;
  #cascade: Cascade | undefined;
  #allSheetsRead = true;
  #whole: Content | undefined;

  constructor(html: string, url: URL, limits: Limits) {
    this.#document = limits.run(() => parseHtml(html));
    this.#hosts = flattenShadowRoots(this.#document);
    this.#elements = descendants(this.#document);
    const base = this.#elements.find(({ name, attribs }) => name === "base" && attribs.href);
    this.#base = resolveUrl(base?.attribs.href ?? "", url) ?? url;
    this.#limits = limits;
  }

  async loadStyles(load: SheetLoader): Promise<this> {
    const inNoscript = new Set(this.#named("noscript").flatMap((noscript) => descendants(noscript)));
    const owners = this.#elements.filter((element) => /^(style|link)$/.test(element.name) && !inNoscript.has(element));
    const sheets = await readSheets(owners, this.#base, load);
    this.#cascade = new Cascade(sheets, (element) => this.#hosts.get(element));
    this.#allSheetsRead = sheets.complete;
    return this;
  }

  /** Where the page sends its reader at once, with a `meta` element. */
  get forwardsTo(): URL | undefined {
    const refresh = this.#named("meta").find(({ attribs, parent }) => {
      return attribs["http-equiv"]?.toLowerCase() === "refresh" && (parent as Element).name !== "noscript";
    });
    const target = /^\s*[01](?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(
      refresh?.attribs.content ?? "",
    )?.[1];
    return target ? resolveUrl(target, this.#base) : undefined;
  }

  /** Whether the page has next to no text until its scripts have run. */
  get needsScripts(): boolean {
    if (!this.#named("script").some(({ attribs }) => !attribs.type?.includes("json"))) return false;
    const length = lengthOf(this.#shown());
    if (length < NO_TEXT || length >= LITTLE_TEXT) return length < NO_TEXT;
    const isMountPoint = (element: Element): boolean =>
      MOUNT_POINT.test(element.attribs.id ?? element.name) && textOf(element).trim().length < NO_TEXT;
    const texts = [...this.#shown().blocks.map((block) => block.plain), ...this.#named("noscript").map(textOf)];
    return this.#elements.some(isMountPoint) || texts.some((text) => /javascript|^loading\b/i.test(text.trim()));
  }

  content(selector?: string): Content {
    // Few people see what is in `noscript`, so it counts only where a site puts its whole content there.
    const hasNoscript = this.#named("noscript").length > 0 && lengthOf(this.#shown()) < LITTLE_TEXT;
    const withNoscript = hasNoscript && lengthOf(this.#read(true)) > 2 * LITTLE_TEXT;
    return selector === undefined && !withNoscript ? this.#shown() : this.#read(withNoscript, selector);
  }

  #shown(): Content {
    this.#whole ??= this.#read(false);
    return this.#whole;
  }

  #read(withNoscript: boolean, selector?: string): Content {
    const cascade = this.#cascade ?? new Cascade({ rules: [], layers: [], complete: true }, () => undefined);
    const matches = matcherFor(selector ?? "body");
    const chosen = new Set<Element>();
    const onShown = (original: Element, copy: Element): void => void (matches(original) && chosen.add(copy));
    const viewing = { cascade, base: this.#base, withNoscript, onShown };
    this.#limits.run(() => shownCopy(this.#document, firstInk(this.#allSheetsRead), viewing));
    for (const element of chosen) for (const inner of descendants(element)) chosen.delete(inner);
    if (selector !== undefined && !chosen.size) {
      const hint = "Fetch it without --selector, or with --format html to see its markup.";
      throw new FetchError("not_found", `Nothing that the page shows matches ${JSON.stringify(selector)}.`, hint);
    }
    const parts = [...chosen];
    const allAre = (name: string): boolean => parts.every((part) => part.name === name);
    const wrapper = allAre("tr") ? "table" : allAre("li") ? "ul" : undefined;
    const blocks = wrapper ? toBlocks([new Element(wrapper, {}, parts)]) : parts.flatMap((part) => toBlocks([part]));
    const html = (): string =>
      parts.map((part) => serialize(selector ? part : part.children, { encodeEntities: "utf8" }).trim()).join("\n");
    const title = this.#named("title").find((each) => !each.namespace?.includes("svg"));
    return { title: brief(title ? textOf(title) : this.#meta("og:title")), metadata: this.#metadata(), blocks, html };
  }

  #named(name: string): Element[] {
    return this.#elements.filter((element) => element.name === name);
  }

  #meta(...names: string[]): string | undefined {
    const named = ({ attribs }: Element): boolean =>
      names.includes((attribs.name ?? attribs.property ?? "").toLowerCase());
    return this.#named("meta").find(named)?.attribs.content;
  }

  #metadata(): Metadata {
    const canonical = this.#named("link").find(({ attribs }) => attribs.rel === "canonical")?.attribs.href;
    return metadataOf({
      description: this.#meta("description", "og:description"),
      author: this.#meta("author", "article:author"),
      language: this.#elements[0]?.attribs.lang,
      keywords: this.#meta("keywords"),
      published: this.#meta("article:published_time", "date", "dcterms.date"),
      modified: this.#meta("article:modified_time"),
      site_name: this.#meta("og:site_name"),
      canonical_url: canonical && resolveUrl(canonical, this.#base)?.href,
    });
  }
}
