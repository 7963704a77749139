import type { SnapshotNode } from "@itb/transform";
import type { Journal, SaidEvent } from "./journal.ts";

/** For each kind, so that a page which throws in a loop cannot crowd out a download. */
const MOST_OF_A_KIND = 10;
const MOST_OF_A_RARE_KIND = 100;
const NOISY = new Set(["announcement", "page_error", "blocked", "navigation", "request_failed"]);

/** The journal's reader for reports: what the page has said since the last action's. */
export class Said {
  /** Events that are not the page's, for a snapshot that is printed without its report. */
  aside: SaidEvent[] = [];
  #events: SaidEvent[] = [];
  readonly #shown = new WeakSet<SaidEvent>();
  #unfinished: (() => Promise<unknown>)[] = [];

  readonly #journal: Journal;

  constructor(journal: Journal) {
    this.#journal = journal;
    journal.subscribe((entry) => entry.kind === "said" && this.#take(entry.value));
  }

  add(event: SaidEvent): void {
    this.#journal.add("said", event);
  }

  #take(event: SaidEvent): void {
    const alike = this.#events.filter(({ kind }) => kind === event.kind);
    const mayRepeat = !NOISY.has(event.kind) || event.kind === "navigation";
    if (!mayRepeat && alike.some(({ text, url }) => text === event.text && url === event.url)) return;
    const most = NOISY.has(event.kind) ? MOST_OF_A_KIND : MOST_OF_A_RARE_KIND;
    if (alike.length >= most) this.#events.splice(this.#events.indexOf(alike[0] as SaidEvent), 1);
    this.#events.push(event);
  }

  /** Work that completes an event, and that is done before any is reported. */
  finishWith(work: () => Promise<unknown>): void {
    if (this.#unfinished.push(work) > MOST_OF_A_RARE_KIND) this.#unfinished.shift();
  }

  /** An action begins: what a snapshot has shown is not told again. */
  forgetShown(): void {
    this.#events = this.#events.filter((event) => !this.#shown.has(event));
  }

  ofKind(wanted: SaidEvent["kind"]): SaidEvent[] {
    return this.#events.filter(({ kind }) => kind === wanted);
  }

  /** Returns the events of a report that no one will see. */
  putBack(events: unknown): void {
    if (Array.isArray(events)) this.#events.unshift(...events);
  }

  /** An answered dialog is no longer open. */
  closeDialogs(): void {
    for (const event of this.#events) if (event.open) event.open = false;
  }

  async forReport(): Promise<SaidEvent[] | undefined> {
    await this.#finish();
    return this.#events.length > 0 ? this.#events.splice(0) : undefined;
  }

  async forSnapshot(): Promise<SnapshotNode[]> {
    await this.#finish();
    return [...this.aside, ...this.#events].map((event) => {
      this.#shown.add(event);
      const { text, ...fields } = event;
      const attributes = Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
      return { tag: "said", attributes, children: text ? [text] : [] };
    });
  }

  async #finish(): Promise<void> {
    for (const work of this.#unfinished.splice(0)) await work().catch(() => {});
  }
}
