const PAUSE = /^\{"method":"Fetch\.(?:requestPaused|authRequired)","params":\{"requestId":"([^"]+)"/;
const SESSION = /"sessionId":"(\w+)"\}$/;
const RELEASE = /^\{"id":\d+,"method":"Fetch\.(continue|fail|fulfill)/;
const MOST_PAUSED = 5000;

/** Mends how the mapper lets paused requests go on. */
export class PausedRequests {
  /** The session that has paused each. */
  readonly #sessions = new Map<string, string | undefined>();
  readonly #toMapper: (text: string) => void;

  constructor(toMapper: (text: string) => void) {
    this.#toMapper = toMapper;
  }

  noteDevToolsMessage(text: string): void {
    const request = PAUSE.exec(text)?.[1];
    if (!request) return;
    this.#sessions.set(request, SESSION.exec(text.slice(-100))?.[1]);
    if (this.#sessions.size > MOST_PAUSED) this.#sessions.delete(this.#sessions.keys().next().value ?? "");
  }

  /** Returns the DevTools command to send in place of this one. */
  adjust(text: string): string {
    if (!RELEASE.test(text)) return text;
    const { id, method, params, sessionId } = JSON.parse(text);
    // The mapper awaits no answer to these, so a failure, for a request that is gone, would end this process.
    if (method === "Fetch.continueWithAuth" || Object.keys(params).length === 1)
      queueMicrotask(() => this.#toMapper(JSON.stringify({ id, sessionId, result: {} })));
    // A worker tells of its request, but its page pauses it; the mapper would answer whichever spoke last.
    return JSON.stringify({ id, method, params, sessionId: this.#sessions.get(params.requestId) ?? sessionId });
  }
}
