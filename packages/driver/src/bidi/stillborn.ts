import type { MapperCdpConnection } from "chromium-bidi/out/Default/gen/src/cdp/CdpConnection.js";

/**
 * The mapper holds back every message, of every tab, until a new tab has answered it. If that tab's process dies first,
 * only closing the tab lets the others go on.
 */
export class StillbornTabs {
  /** Target ids by DevTools session, until the mapper has announced them. */
  readonly #unannounced = new Map<string, string>();

  noteDevToolsMessage(text: string, devTools: MapperCdpConnection): void {
    const method = /^\{"method":"(Target\.(?:attachedTo|detachedFrom)Target|Inspector\.targetCrashed)"/.exec(text)?.[1];
    if (!method) return;
    const { params, sessionId } = JSON.parse(text);
    if (method === "Target.detachedFromTarget") this.#unannounced.delete(params.sessionId);
    else if (method === "Target.attachedToTarget") {
      const { type, url, targetId } = params.targetInfo;
      if (type !== "page" || (url !== "" && url !== "about:blank")) return;
      this.#unannounced.set(params.sessionId, targetId);
      // This tells of a crash that has happened already.
      devTools
        .getCdpClient(params.sessionId)
        .sendCommand("Inspector.enable")
        .catch(() => {});
    } else {
      const targetId = this.#unannounced.get(sessionId);
      if (targetId)
        devTools
          .getCdpClient(sessionId)
          .sendCommand("Target.closeTarget", { targetId })
          .catch(() => {});
    }
  }

  noteBidiMessage({ method, params }: { method?: string; params?: { context?: string } }): void {
    if (method !== "browsingContext.contextCreated") return;
    for (const [session, target] of this.#unannounced)
      if (target === params?.context) this.#unannounced.delete(session);
  }
}
