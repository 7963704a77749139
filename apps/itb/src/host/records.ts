import { type FSWatcher, watch } from "node:fs";
import type { SessionRecord, SessionStore } from "@itb/session-store";

const CHECK_EVERY_MS = 5000;
/** Lets a writer that has only just emptied a file finish. */
const SETTLE_MS = 20;

/** Looks after one host's records: it mends a torn one, and tells when one has been taken away. */
export class RecordKeeper<Details> {
  readonly store: SessionStore<Details>;
  readonly #kept = new Map<string, { record: SessionRecord<Details>; onGone(): void }>();
  #watcher: FSWatcher | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(store: SessionStore<Details>) {
    this.store = store;
  }

  keep(record: SessionRecord<Details>, onGone: () => void): void {
    this.#kept.set(record.id, { record, onGone });
    this.#timer ??= setInterval(() => {
      for (const id of this.#kept.keys()) void this.#check(id);
    }, CHECK_EVERY_MS);
    try {
      this.#watcher ??= watch(this.store.folder, (_, file) => {
        const id = String(file).replace(/\.json$/, "");
        if (this.#kept.has(id)) setTimeout(() => this.#check(id), SETTLE_MS);
      }).on("error", () => {});
    } catch {
      // The system has no watch to spare; the timer does it.
    }
  }

  /** Leaves the file as it is. */
  release(id: string): void {
    this.#kept.delete(id);
  }

  remove(id: string): void {
    this.release(id);
    try {
      this.store.remove(id);
    } catch {
      // It is cleared away once this process has ended.
    }
  }

  async #check(id: string): Promise<void> {
    const kept = this.#kept.get(id);
    if (!kept) return;
    const isThere = await this.store.mend(kept.record).catch(() => true);
    if (!isThere && this.#kept.has(id)) kept.onGone();
  }
}
