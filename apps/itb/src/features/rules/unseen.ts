import type { Session } from "../../core/session/session.ts";

/** They belong to no tab. A page then finds a browser without them, as it must expect in a private window. */
const NO_DETACHED_WORKERS = `
  delete globalThis.SharedWorker;
  delete Navigator.prototype.serviceWorker;`;

/** BiDi tells of no request from a tab that is closing. So none may outlive its page, which does not hear that it ends. */
const NO_LAST_WORDS = `
  const send = fetch;
  globalThis.fetch = (resource, options) => send(resource, { __proto__: options ?? null, keepalive: false });
  Navigator.prototype.sendBeacon = (url, body) => {
    send(url, { method: "POST", body, mode: "no-cors", credentials: "include" }).catch(() => {});
    return true;
  };
  delete globalThis.fetchLater;
  for (const type of ["pagehide", "unload", "visibilitychange"])
    addEventListener(type, (event) => (type !== "visibilitychange" || document.hidden) && event.stopImmediatePropagation(), true);`;

/** Takes from pages the ways to send a request that the guard would not see. */
export async function closeUnseenWays({ context }: Session): Promise<void> {
  const { hasDevTools, origin } = context.browser;
  await context.addInitScript(NO_DETACHED_WORKERS + (hasDevTools && origin !== "remote" ? "" : NO_LAST_WORDS));
}
