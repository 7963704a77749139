import type { Omission } from "../../content.ts";
import { escapeHtml } from "../../markdown/dom.ts";

/** Each omission is marked in place, but the list must not outgrow the document. */
const MAX_LISTED = 200;

/** What a reader had to leave out. */
export class Omissions {
  readonly #listed = new Map<string, Omission>();
  #unlisted = 0;

  get all(): Omission[] {
    const more = this.#unlisted ? [{ kind: "more", where: `${this.#unlisted} further places` }] : [];
    return [...this.#listed.values(), ...more];
  }

  list(kind: string, where: string): void {
    const key = `${kind} ${where}`;
    if (this.#listed.size < MAX_LISTED) this.#listed.set(key, { kind, where });
    else if (!this.#listed.has(key)) this.#unlisted++;
  }

  /** Lists it, and gives the text that stands in its place. */
  mark(kind: string, where: string, what = kind.replaceAll("_", " ")): string {
    this.list(kind, where);
    return `[Left out: ${what}]`;
  }

  html(kind: string, where: string, what?: string): string {
    return escapeHtml(this.mark(kind, where, what));
  }
}
