const PAUSE = /^\{"method":"Fetch\.(?:requestPaused|authRequired)","params":\{"requestId":"([^"]+)"/;
const NEW_FRAME =
  /^\{"method":"Target\.attachedToTarget","params":\{"sessionId":"(\w+)","targetInfo":\{"targetId":"\w+","type":"iframe"/;
const SESSION = /"sessionId":"(\w+)"\}$/;
const RELEASE = /^\{"id":\d+,"method":"Fetch\.(continue|fail|fulfill)/;
const SWITCH = /^\{"id":\d+,"method":"(Fetch\.enable|Fetch\.disable|Network\.enable)"/;
/** Far beyond the mapper's own ids, so that it ignores the answer. */
const OWN_ID = 2 ** 31 - 1;
const MOST_PAUSED = 5000;

/** Mends how the mapper pauses requests, and lets them go on. */
export class PausedRequests {
  /** The session that has paused each. */
  readonly #sessions = new Map<string, string | undefined>();
  readonly #newFrames = new Set<string>();
  readonly #toMapper: (text: string) => void;
  /** How the mapper last asked for requests to be paused. */
  #pausing: object | undefined;

  constructor(toMapper: (text: string) => void) {
    this.#toMapper = toMapper;
  }

  noteDevToolsMessage(text: string): void {
    const frame = NEW_FRAME.exec(text)?.[1];
    if (frame) this.#newFrames.add(frame);
    const request = PAUSE.exec(text)?.[1];
    if (!request) return;
    this.#sessions.set(request, SESSION.exec(text.slice(-100))?.[1]);
    if (this.#sessions.size > MOST_PAUSED) this.#sessions.delete(this.#sessions.keys().next().value ?? "");
  }

  /** Returns the DevTools commands to send in place of this one. */
  adjust(text: string): string[] {
    if (SWITCH.test(text)) return this.#switch(text);
    if (!RELEASE.test(text)) return [text];
    const { id, method, params, sessionId } = JSON.parse(text);
    // The mapper awaits no answer to these, so a failure, for a request that is gone, would end this process.
    if (method === "Fetch.continueWithAuth" || Object.keys(params).length === 1)
      queueMicrotask(() => this.#toMapper(JSON.stringify({ id, sessionId, result: {} })));
    // A worker tells of its request, but its page pauses it; the mapper would answer whichever spoke last.
    const pausedBy = this.#sessions.get(params.requestId) ?? sessionId;
    // Its key is a slice of the whole message, and would keep that alive.
    this.#sessions.delete(params.requestId);
    return [JSON.stringify({ id, method, params, sessionId: pausedBy })];
  }

  /**
   * The mapper lets a new frame run before it asks, so that its first requests would pass unseen. A new tab is left to
   * the gate: the mapper would tell of nothing until the paused page had arrived.
   */
  #switch(text: string): string[] {
    const { method, params, sessionId } = JSON.parse(text);
    if (method !== "Network.enable") this.#pausing = method === "Fetch.enable" ? params : undefined;
    else if (this.#newFrames.delete(sessionId) && this.#pausing)
      return [text, JSON.stringify({ id: OWN_ID, method: "Fetch.enable", params: this.#pausing, sessionId })];
    return [text];
  }
}
