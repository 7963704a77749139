import type { RequestEntry } from "@itb/driver";
import type { Args } from "../../spec/command.ts";

/** Something that the page said or did. */
export interface SaidEvent {
  /** `from_person` and `taken_over` are only in a snapshot; a report has keys of these names instead. */
  kind:
    | "dialog"
    | "announcement"
    | "invalid"
    | "navigation"
    | "tab"
    | "download"
    | "page_error"
    | "blocked"
    | "prompt"
    | "request_failed"
    | "from_person"
    | "taken_over";
  type?: string;
  text?: string;
  open?: boolean;
  id?: string;
  url?: string;
  http_status?: number;
  event?: "opened" | "closed";
  path?: string;
}

/** A call that has ended. */
export interface CallEntry {
  command: string;
  args: Args;
  isAction: boolean;
  /** 0 for a caller's own call, 1 for one of its steps. */
  depth: number;
  startedAt: number;
  /** Absent if it succeeded. */
  error?: { code: string; message: string };
}

/** What the journal holds, by kind. A feature adds a kind by augmenting this. */
export interface JournalKinds {
  call: CallEntry;
  said: SaidEvent;
  console: { level: string; text: string; source?: string; stack?: string[] };
  /** The driver completes it when the answer comes. */
  request: RequestEntry;
}

export type JournalEntry<Kind extends keyof JournalKinds = keyof JournalKinds> = {
  [Each in Kind]: Readonly<{ number: number; time: number; kind: Each; value: JournalKinds[Each] }>;
}[Kind];

/** For each kind, so that a page which logs in a loop cannot crowd out a step. */
const MOST_OF_A_KIND = 1000;

/** A session's events: numbered, timed and bounded. Reading takes nothing away. It holds secrets unmasked. */
export class Journal {
  readonly #entries = new Map<string, JournalEntry[]>();
  readonly #subscribers = new Set<(entry: JournalEntry) => void>();
  #lastNumber = 0;

  get lastNumber(): number {
    return this.#lastNumber;
  }

  add<Kind extends keyof JournalKinds>(kind: Kind, value: JournalKinds[Kind]): JournalEntry<Kind> {
    const entry = { number: ++this.#lastNumber, time: Date.now(), kind, value } as JournalEntry;
    const entries = this.#entries.get(kind) ?? [];
    this.#entries.set(kind, entries);
    if (entries.push(entry) > MOST_OF_A_KIND) entries.shift();
    for (const subscriber of this.#subscribers) subscriber(entry);
    return entry as JournalEntry<Kind>;
  }

  /** The entries of this kind after this number, the oldest first. */
  read<Kind extends keyof JournalKinds>(kind: Kind, after = 0): JournalEntry<Kind>[] {
    return (this.#entries.get(kind) ?? []).filter(({ number }) => number > after) as JournalEntry<Kind>[];
  }

  /** Returns the function that ends the subscription. */
  subscribe(subscriber: (entry: JournalEntry) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  /** Only for what the policy says no one may read. */
  erase(kind: keyof JournalKinds): void {
    this.#entries.delete(kind);
  }
}
