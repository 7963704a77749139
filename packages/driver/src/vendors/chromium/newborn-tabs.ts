import type { MapperCdpConnection } from "chromium-bidi/out/Default/gen/src/cdp/CdpConnection.js";

const TELLING_EVENT =
  /^\{"method":"(Target\.(?:attachedTo|detachedFrom)Target|Inspector\.targetCrashed|Page\.javascriptDialogOpening)"/;

/**
 * The mapper holds back every message, of every tab, until a new tab has answered its first commands. One whose process
 * dies first never does, and one that opens a dialog first waits for an answer to a message that is held back.
 */
export class NewbornTabs {
  /** By DevTools session, until the mapper has announced them. */
  readonly #unannounced = new Map<string, { targetId: string; unanswered: Set<number> }>();
  readonly #toMapper: (text: string) => void;

  constructor(toMapper: (text: string) => void) {
    this.#toMapper = toMapper;
  }

  noteDevToolsCommand(text: string): void {
    if (this.#unannounced.size === 0) return;
    const { id, sessionId } = JSON.parse(text);
    this.#unannounced.get(sessionId)?.unanswered.add(id);
  }

  /** To be called before the mapper gets it. */
  noteDevToolsMessage(text: string, devTools: MapperCdpConnection): void {
    for (const { unanswered } of this.#unannounced.values()) unanswered.delete(Number(/^\{"id":(\d+)/.exec(text)?.[1]));
    const method = TELLING_EVENT.exec(text)?.[1];
    if (!method) return;
    const { params, sessionId } = JSON.parse(text);
    const tab = this.#unannounced.get(sessionId);
    const ignore = (): void => {};
    if (method === "Target.detachedFromTarget") this.#unannounced.delete(params.sessionId);
    else if (method === "Target.attachedToTarget") {
      const { type, url, targetId } = params.targetInfo;
      if (type !== "page" || (url !== "" && url !== "about:blank")) return;
      this.#unannounced.set(params.sessionId, { targetId, unanswered: new Set() });
      // This tells of a crash that has happened already. The mapper has yet to hear of the session.
      Promise.resolve()
        .then(() => devTools.getCdpClient(params.sessionId).sendCommand("Inspector.enable"))
        .catch(ignore);
    } else if (tab && method === "Inspector.targetCrashed") {
      devTools.getCdpClient(sessionId).sendCommand("Target.closeTarget", { targetId: tab.targetId }).catch(ignore);
    } else if (tab) {
      // The tab carries the commands out once the dialog has closed; the mapper only stops waiting for them.
      const error = { code: -32000, message: "A dialog is open" };
      for (const id of tab.unanswered) this.#toMapper(JSON.stringify({ id, sessionId, error }));
      tab.unanswered.clear();
    }
  }

  noteBidiMessage({ method, params }: { method?: string; params?: { context?: string } }): void {
    if (method !== "browsingContext.contextCreated") return;
    for (const [session, { targetId }] of this.#unannounced)
      if (targetId === params?.context) this.#unannounced.delete(session);
  }
}
