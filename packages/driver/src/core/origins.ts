const MOST_ORIGINS = 1000;

/** Near enough to the site: a wrong match only costs a look at storage that is empty. */
export const siteOf = (url: string): string =>
  URL.canParse(url) ? new URL(url).hostname.split(".").slice(-2).join(".") : "";

/** The newest origins that may have local storage, since no browser lists them. */
export class VisitedOrigins {
  readonly #origins = new Set<string>();

  /** A frame in a page of another site has storage apart, which cannot be reached later. */
  add(url: string, topUrl = url): void {
    if (!/^https?:/.test(url) || !URL.canParse(url) || siteOf(url) !== siteOf(topUrl)) return;
    this.#origins.add(new URL(url).origin);
    if (this.#origins.size > MOST_ORIGINS) this.#origins.delete(this.#origins.values().next().value ?? "");
  }

  [Symbol.iterator](): Iterator<string> {
    return this.#origins.values();
  }
}
