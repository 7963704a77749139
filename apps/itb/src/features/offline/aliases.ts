import { randomUUID } from "node:crypto";

/** The start of an absolute address, up to its path. */
const ORIGIN = /^(?:(?:https?:|file:)?\/\/[^/\\\s"'<>()?#]*|cid:|thismessage:)/i;
const LOADING_TAG = /<(?:link|base|img|image|iframe|frame|source|video|input)\s[^<>]*>/gi;
const ADDRESS_ATTRIBUTE = /(\s(?:src|href|poster)\s*=\s*["']?)([^\s"'<>]+)/gi;
const STYLE_ELEMENT = /<style\b[^<]*/gi;
const CSS_ADDRESS = /((?:url\(|@import)\s*["']?)([^\s"'()]+)/gi;

/**
 * Gives each origin that a saved page names a plain `http:` host that exists nowhere, so that the browser asks our proxy
 * for all of them. The hosts cannot be guessed, so no other user of the machine can ask for the page's files.
 */
export class Aliases {
  readonly #suffix = `.${randomUUID()}.invalid`;
  readonly #origins: string[] = [];

  #hostOf(origin: string): string {
    if (!this.#origins.includes(origin)) this.#origins.push(origin);
    return `http://o${this.#origins.indexOf(origin)}${this.#suffix}${origin === "cid:" ? "/" : ""}`;
  }

  alias(address: string): string {
    return address.replace(ORIGIN, (origin) => this.#hostOf(origin));
  }

  /** Text without an alias stays as it is. */
  restore(text: string): string {
    if (!text.includes(this.#suffix)) return text;
    return text.replace(
      new RegExp(`http://o(\\d+)${this.#suffix}(/?)`, "g"),
      (alias, number: string, slash: string) => {
        const origin = this.#origins[Number(number)];
        return origin === "cid:" ? origin : origin ? origin + slash : alias;
      },
    );
  }

  inCss(css: string): string {
    return css.replace(CSS_ADDRESS, (_, before: string, address: string) => before + this.alias(address));
  }

  inHtml(html: string): string {
    const inTag = (tag: string): string =>
      tag.replace(ADDRESS_ATTRIBUTE, (_, before: string, address: string) => before + this.alias(address));
    return html.replace(LOADING_TAG, inTag).replace(STYLE_ELEMENT, (style) => this.inCss(style));
  }
}
