import type { UserContext } from "../../core/user-context.ts";

/** Only to have the names checked; nothing is asked of it. */
const NO_SITE = "https://itb.invalid";

/** BiDi grants a permission to one origin, so each gets them as its first document is asked for. */
export class Grants {
  readonly #context: UserContext;
  readonly #origins = new Set([NO_SITE]);
  #names: string[] = [];

  constructor(context: UserContext) {
    this.#context = context;
    for (const origin of context.origins) this.#origins.add(origin);
    context.ownListeners.add((event) => {
      if (event.kind !== "request" || event.exchange.type !== "document" || !/^https?:/.test(event.request.url)) return;
      const { origin } = new URL(event.request.url);
      if (this.#origins.has(origin)) return;
      this.#origins.add(origin);
      this.#set([origin], "granted").catch(() => {});
    });
  }

  async replace(names: string[]): Promise<void> {
    await this.#set([...this.#origins], "prompt").catch(() => {});
    this.#names = names;
    await this.#set([...this.#origins], "granted");
  }

  #set(origins: string[], state: "granted" | "prompt"): Promise<unknown> {
    const { browser, id: userContext } = this.#context;
    const settings = origins.flatMap((origin) => this.#names.map((name) => ({ origin, descriptor: { name } })));
    return Promise.all(
      settings.map((each) => browser.send("permissions.setPermission", { ...each, state, userContext })),
    );
  }
}
