import { Cascade } from "../css/cascade.ts";
import { RuleIndex } from "../css/rule-index.ts";
import { SheetLoader } from "../css/sheet-loader.ts";
import { Census, type Scope } from "../css/subjects.ts";
import { buildDocument } from "../dom/build.ts";
import { SVG_NAMESPACE } from "../dom/linkedom.ts";
import type { Budget } from "../input/limits.ts";
import { type Parsed, parseBytes, parseText } from "../input/parse.ts";
import { type Resources, resolveUrl, withoutFragment } from "../input/resources.ts";
import { otherKindOf } from "../input/sniff.ts";
import { PageStyles } from "./page-styles.ts";

interface Origin {
  url: string;
  encoding: string;
  quirks: boolean;
  /** The addresses of the frames that lead to this document. */
  path: string[];
}

const MAX_FRAME_DEPTH = 10;

function elementsNamed(census: Census, tag: string): Element[] {
  return (census.byKey.get(tag) ?? [])
    .map(({ element }) => element)
    .filter((element) => element.namespaceURI !== SVG_NAMESPACE);
}

function asksForDarkTheme(meta: Element): boolean {
  return (
    meta.getAttribute("name") === "color-scheme" && /^(only )?dark( only)?$/.test(meta.getAttribute("content") ?? "")
  );
}

export interface LoadOptions {
  /** Leaves frames empty. */
  skipFrames?: boolean;
  /** Ignores the style sheets in `noscript`. */
  skipNoscript?: boolean;
}

/** Gives documents their style sheets and their frames. */
export class PageLoader {
  readonly styles = new PageStyles();
  readonly #resources: Resources;
  readonly #budget: Budget;
  readonly #options: LoadOptions;
  readonly #sheets: SheetLoader;
  readonly #framed = new Set<string>();

  constructor(resources: Resources, budget: Budget, options: LoadOptions = {}) {
    this.#options = options;
    this.#resources = resources;
    this.#budget = budget;
    this.#sheets = new SheetLoader(resources, budget);
  }

  async build({ tree, encoding }: Parsed, url: string, path: string[] = []): Promise<Document> {
    const document = buildDocument(tree);
    await this.load(document, { url, encoding, quirks: tree.mode === "quirks", path });
    return document;
  }

  async load(document: Document, { url, encoding, quirks, path }: Origin): Promise<void> {
    const census = new Census(document, quirks);
    const base = elementsNamed(census, "base").find((element) => element.hasAttribute("href"));
    const baseUrl = (base && resolveUrl(base.getAttribute("href") ?? "", url)?.href) ?? url;
    const title = (elementsNamed(census, "title")[0]?.textContent ?? "").replace(/[ \t\n\r\f]+/g, " ").trim();
    const missingBefore = this.#sheets.missing;
    const cascade = new Cascade(census, await this.#indexRules(census, baseUrl, encoding));
    const isOnWhite = this.#sheets.missing === missingBefore && !elementsNamed(census, "meta").some(asksForDarkTheme);
    this.styles.documents.set(document, { cascade, url, baseUrl, title, isOnWhite });
    if (this.#options.skipFrames || path.length >= MAX_FRAME_DEPTH) return;
    for (const frame of [...elementsNamed(census, "iframe"), ...elementsNamed(census, "frame")]) {
      const content = await this.#contentOf(frame, baseUrl, [...path, url]);
      if (content) this.styles.frames.set(frame, content);
    }
  }

  /** Shadow roots with the same sheets share one index. */
  async #indexRules(census: Census, baseUrl: string, encoding: string): Promise<Map<Scope, RuleIndex>> {
    const indexes = new Map<Scope, RuleIndex>();
    const shared = new Map<string, RuleIndex>();
    for (const scope of census.scopes.values()) {
      const owners = scope.sheetOwners.filter(
        (owner) => !(this.#options.skipNoscript && owner.parentElement?.localName === "noscript"),
      );
      const sources = await this.#sheets.sourcesOf(owners, baseUrl, encoding);
      const key = sources.map(({ id }) => id).join();
      const index = shared.get(key) ?? new RuleIndex(await this.#sheets.stylesOf(sources, encoding), census);
      shared.set(key, index);
      indexes.set(scope, index);
    }
    return indexes;
  }

  async #contentOf(frame: Element, baseUrl: string, path: string[]): Promise<Document | undefined> {
    const inline = frame.getAttribute("srcdoc");
    if (inline !== null) return this.build(parseText(`<!doctype html>${inline}`, this.#budget), baseUrl, path);
    const source = frame.getAttribute("src")?.trim();
    const url = source ? resolveUrl(source, baseUrl) : undefined;
    const resource = url && !path.includes(withoutFragment(url)) ? await this.#resources(url) : undefined;
    if (!resource || otherKindOf(resource.bytes)) return undefined;
    // Frames may use one part of an archive over and over, so each use but the first counts.
    this.#budget.spendOn({ ...resource, embedded: resource.embedded && !this.#framed.has(resource.url) });
    this.#framed.add(resource.url);
    return this.build(parseBytes(resource, this.#budget), resource.url, path);
  }
}
