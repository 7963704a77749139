import type { Session } from "../../core/session/session.ts";

/** A page then finds a browser without them, as it must expect in a private window. */
const REMOVE_WORKERS = `
  delete globalThis.SharedWorker;
  delete Navigator.prototype.serviceWorker;`;

/** Shared and service workers belong to no tab, so their requests cannot be held. They are not run. */
export async function keepWorkersOut({ context }: Session): Promise<void> {
  await context.addInitScript(REMOVE_WORKERS);
}
