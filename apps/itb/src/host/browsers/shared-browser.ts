import type { Browser, UserContext } from "@itb/driver";

/** A browser and the count of those who need it. It is closed when the last of them lets go. */
export class SharedBrowser {
  readonly ready: Promise<Browser>;
  /** What only one process may have while it runs, such as its profile. */
  readonly claims: string[] | undefined;
  readonly #takers = new Map<UserContext, () => Promise<boolean>>();
  #holders = 1;
  #closing: Promise<void> | undefined;

  /** Its maker holds it. */
  constructor(ready: Promise<Browser>, claims?: string[]) {
    this.ready = ready;
    this.claims = claims;
    ready.catch(() => {});
  }

  get isClosing(): boolean {
    return this.#closing !== undefined;
  }

  hold(): this {
    this.#holders++;
    return this;
  }

  /** `takeBack` is asked when this context is released. If it resolves to true, the context is not discarded. */
  lend(context: UserContext, takeBack: () => Promise<boolean>): void {
    this.#takers.set(context, takeBack);
  }

  /** Lets go, and discards the holder's context. */
  async release(context?: UserContext): Promise<void> {
    const takeBack = context && this.#takers.get(context);
    if (context) this.#takers.delete(context);
    const isKept = await takeBack?.();
    // A browser of our own takes its contexts with it.
    if (context && !isKept && (this.#holders > 1 || context.browser.origin === "attached"))
      await this.#discard(context);
    if (--this.#holders === 0) await this.close();
  }

  close(): Promise<void> {
    this.#closing ??= this.ready.then((browser) => browser.close()).catch(() => {});
    return this.#closing;
  }

  async #discard(context: UserContext): Promise<void> {
    if (context.id === "default" && context.browser.origin !== "attached") {
      await Promise.all(context.tabs.map((tab) => tab.close()));
    }
    await context.close();
  }
}
