import {
  Budget,
  buildDocument,
  MarkupError,
  PageLoader,
  type PageStyles,
  parseBytes,
  parseText,
  type Resource,
  type Resources,
  resolveUrl,
  resourcesFrom,
} from "@itb/markup";
import type { Content } from "../content.ts";
import { FetchError } from "../errors.ts";
import type { Limits } from "../limits.ts";
import { escapeHtml } from "../markdown/dom.ts";
import { type Excerpt, type ExcerptOptions, excerptOf, excerptOfHtml } from "./excerpt.ts";
import { aboutPage } from "./metadata.ts";
import { shownTree } from "./shown.ts";

/** Characters of text: below the first, a page is empty; below the second, it may be only a shell for scripts. */
const [NO_TEXT, LITTLE_TEXT] = [40, 300];
const MOUNT_POINTS =
  "#root, #app, #application, #main, #content, #__next, #__nuxt, #___gatsby, #app-root, app-root, main:not([id])";
const NODES_PER_ELEMENT = 3;
/** Less markup is read at once. To watch the time takes a thread, which a feed would start for each entry. */
const SHORT_HTML = 10_000;
const MAX_FRAMES = 20;

type Timer = Pick<Limits, "run">;

const lengthOf = ({ blocks }: Excerpt): number => blocks.reduce((sum, block) => sum + block.plain.length, 0);

export function asFetchError(error: unknown): unknown {
  if (!(error instanceof MarkupError)) return error;
  if (error.code === "too_large")
    return new FetchError(error.code, error.message, "Read it in a browser.", "too_many_elements");
  return new FetchError(error.code, error.message, error.hint);
}

/** An HTML page as a person would see it, as far as its markup and style sheets tell. */
export class Page {
  /** What its links are relative to. */
  readonly base: string;
  readonly #document: Document;
  readonly #styles: PageStyles;
  readonly #timer: Timer;
  #whole: Excerpt | undefined;

  /** Without `sheets`, only the page's own styles count. */
  static async open(
    source: Resource | { url: string; html: string },
    limits: Limits,
    sheets: Resources = resourcesFrom(() => undefined),
  ): Promise<Page> {
    const { maxElements: elements } = limits;
    // The bytes were counted as they came.
    const budget = new Budget({ bytes: Number.POSITIVE_INFINITY, elements, nodes: NODES_PER_ELEMENT * elements });
    const loader = new PageLoader(sheets, budget, { skipFrames: true, skipNoscript: true });
    const timer: Timer = "html" in source && source.html.length < SHORT_HTML ? { run: (work) => work() } : limits;
    try {
      const { tree, encoding } = timer.run(() =>
        "html" in source ? parseText(source.html, budget) : parseBytes(source, budget),
      );
      const document = timer.run(() => buildDocument(tree));
      await loader.load(document, { url: source.url, encoding, quirks: tree.mode === "quirks", path: [] });
      return new Page(document, loader.styles, timer);
    } catch (error) {
      throw asFetchError(error);
    }
  }

  private constructor(document: Document, styles: PageStyles, timer: Timer) {
    this.#document = document;
    this.#styles = styles;
    this.#timer = timer;
    this.base = styles.documents.get(document)?.baseUrl ?? "";
  }

  /** What its `meta` says in the place of a `Refresh` header. */
  get refresh(): string | undefined {
    const isRefresh = (meta: Element): boolean =>
      meta.getAttribute("http-equiv")?.toLowerCase() === "refresh" && meta.parentElement?.localName !== "noscript";
    return this.#all("meta").find(isRefresh)?.getAttribute("content") ?? undefined;
  }

  /** Whether it shows next to no text. */
  get isEmpty(): boolean {
    return lengthOf(this.#shown()) < NO_TEXT;
  }

  /** Whether the page has next to no text until its scripts have run. */
  get needsScripts(): boolean {
    return lengthOf(this.#shown()) < LITTLE_TEXT && this.#timer.run(() => this.#isShell());
  }

  #isShell(): boolean {
    if (!this.#all("script").some((script) => !script.getAttribute("type")?.includes("json"))) return false;
    if (this.isEmpty || this.#all(MOUNT_POINTS).some((element) => (element.textContent ?? "").trim().length < NO_TEXT))
      return true;
    const texts = [
      ...this.#shown().blocks.map((block) => block.plain),
      ...this.#all("noscript").map((each) => each.textContent ?? ""),
    ];
    return texts.some((text) => /javascript|^loading\b/i.test(text.trim()));
  }

  content(options: ExcerptOptions = {}): Content & Excerpt {
    const about = aboutPage(this.#document, this.#styles.documents.get(this.#document)?.title ?? "", this.base);
    // Few people see what is in `noscript`, so it counts only where a site puts its whole content there.
    const hasNoscript = lengthOf(this.#shown()) < LITTLE_TEXT && this.#all("noscript").length > 0;
    const withNoscript = hasNoscript && lengthOf(this.#read(true)) > 2 * LITTLE_TEXT;
    const isWhole = options.selector === undefined && options.urls !== false && !withNoscript;
    const excerpt = isWhole ? this.#shown() : this.#read(withNoscript, options);
    const mayLieInFrames = options.selector === undefined && !withNoscript && this.isEmpty;
    return { ...about, ...(mayLieInFrames ? this.#withFrames(excerpt, options) : excerpt) };
  }

  /** Frames are not read, which matters where they are all that a page has. */
  #withFrames(excerpt: Excerpt, options: ExcerptOptions): Excerpt & Pick<Content, "omitted"> {
    const urls = this.#all("frame[src], iframe[src]")
      .filter(
        (frame) => frame.parentElement?.localName !== "noscript" && this.#styles.style(frame, "display") !== "none",
      )
      .flatMap((frame) => resolveUrl(frame.getAttribute("src") ?? "", this.base) ?? [])
      .filter((url) => /^(https?|file):$/.test(url.protocol))
      .slice(0, MAX_FRAMES);
    if (!urls.length) return excerpt;
    const marks = urls.map((url) => `<p>[Left out: a <a href="${escapeHtml(url.href)}">frame</a>]</p>`);
    const omitted = urls.map((url) => ({ kind: "frame", where: url.href }));
    return { ...excerptOfHtml(excerpt.html() + marks.join(""), this.base, options), omitted };
  }

  #shown(): Excerpt {
    this.#whole ??= this.#read(false);
    return this.#whole;
  }

  #read(withNoscript: boolean, options?: ExcerptOptions): Excerpt {
    return this.#timer.run(() => excerptOf(shownTree(this.#document, this.#styles, withNoscript), this.base, options));
  }

  #all(selector: string): Element[] {
    return [...this.#document.querySelectorAll(selector)];
  }
}
