import type { local } from "webdriver";

/** A request that starts this long after input, or after another that the input caused, is not its doing. */
const CAUSE_MS = 1000;
/** After this long, a request is taken for a long poll, which never comes to rest. */
const LONG_POLL_MS = 10_000;
const MOST_OPEN = 2000;
const LONGEST_URL = 2000;
const NEVER_ENDS = /^(audio|video)\/|event-stream|x-mixed-replace/;

export interface RequestEntry {
  method: string;
  url: string;
  status?: number;
  error?: string;
}

interface Open {
  entry: RequestEntry;
  /** When it began, if the last input caused it. */
  causedAt?: number;
}

/** A tab's open requests, and which of them the last input caused. */
export class Requests {
  /** When the last caused request ended. */
  lastEndedAt = Number.NEGATIVE_INFINITY;
  #inputAt = performance.now();
  readonly #open = new Map<string, Open>();
  /** Chromium may tell of an answer just before its request. */
  #earlyAnswer: local.NetworkResponseStartedParameters | undefined;

  get busy(): boolean {
    const since = performance.now() - LONG_POLL_MS;
    for (const { causedAt } of this.#open.values()) if (causedAt !== undefined && causedAt > since) return true;
    return false;
  }

  noteInput(): void {
    this.#inputAt = performance.now();
  }

  /** The document is gone, and browsers do not always say that its requests are. */
  abandon(): void {
    for (const open of this.#open.values()) open.causedAt = undefined;
  }

  begin({ request }: local.NetworkBeforeRequestSentParameters): RequestEntry {
    const now = performance.now();
    const entry = { method: request.method, url: request.url.slice(0, LONGEST_URL) };
    const follows =
      now - this.#inputAt < CAUSE_MS || (now - this.lastEndedAt < 100 && now - this.#inputAt < LONG_POLL_MS);
    const unseen = /favicon\.ico$/.test(entry.url) || /^(ping|beacon)$/.test(request.initiatorType ?? "");
    // A worker's script is answered in the worker, so no end would come here.
    const caused = follows && !unseen && !/worker/.test(request.destination) && !entry.url.startsWith("blob:");
    this.#open.set(request.request, { entry, causedAt: caused ? now : undefined });
    if (this.#open.size > MOST_OPEN) this.#open.delete(this.#open.keys().next().value ?? "");
    if (this.#earlyAnswer?.request.request === request.request) this.answer(this.#earlyAnswer);
    return entry;
  }

  answer(answer: local.NetworkResponseStartedParameters): void {
    const { request, response } = answer;
    const open = this.#open.get(request.request);
    this.#earlyAnswer = open ? undefined : answer;
    if (!open) return;
    open.entry.status = response.status;
    if (NEVER_ENDS.test(response.mimeType)) open.causedAt = undefined;
  }

  end(id: string, error?: string): void {
    const open = this.#open.get(id);
    this.#open.delete(id);
    if (open && error && !open.entry.status) open.entry.error = error;
    if (open?.causedAt !== undefined) this.lastEndedAt = performance.now();
  }
}
