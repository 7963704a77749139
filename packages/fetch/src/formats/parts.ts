import type { Content, Omission } from "../content.ts";
import { type ExcerptOptions, excerptOfHtml } from "../html/excerpt.ts";
import { Page } from "../html/page.ts";
import type { Limits } from "../limits.ts";
import { escapeHtml } from "../markdown/dom.ts";

/** Gathers content that comes in many parts, as a feed's entries or a mailbox's messages do. */
export class Parts {
  readonly blocks: Content["blocks"] = [];
  readonly omitted: Omission[] = [];
  readonly #limits: Limits;
  readonly #options: ExcerptOptions;

  constructor(limits: Limits, { urls }: ExcerptOptions) {
    this.#limits = limits;
    this.#options = { urls };
  }

  add(blocks: Content["blocks"]): void {
    this.#limits.checkTime();
    for (const block of blocks) this.blocks.push(block);
  }

  /** Markup that the reader wrote, and that hides nothing. */
  addOwnHtml(html: string, base = ""): void {
    this.add(excerptOfHtml(html, base, this.#options).blocks);
  }

  /** Markup of the author's, of which only what shows is kept. Says whether anything does. */
  async addAuthorsHtml(html: string, url: string): Promise<boolean> {
    const { blocks } = (await Page.open({ html, url }, this.#limits)).content(this.#options);
    this.add(blocks);
    return blocks.length > 0;
  }

  omit(kind: string, where: string, mark: string): void {
    this.omitted.push({ kind, where });
    this.addOwnHtml(`<p>[Left out: ${escapeHtml(mark)}]</p>`);
  }
}
