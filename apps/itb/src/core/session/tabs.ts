import { answers, type Tab, tabInFront, type UserContext } from "@itb/driver";
import { ItbError } from "../../protocol/errors.ts";
import type { Pane } from "./pane.ts";

/** A session's tabs, their ids, and the one that it is on. */
export class Tabs {
  readonly #context: UserContext;
  readonly #ids = new WeakMap<Tab | Pane, string>();
  #lastId = 0;
  /** The tabs that it has been on, the newest last. */
  #visited: Tab[] = [];
  #inFront: Tab | undefined;
  #panes: Pane[] = [];
  #pane: Pane | undefined;

  constructor(context: UserContext) {
    this.#context = context;
    for (const tab of context.tabs) this.idOf(tab);
    this.#visited = context.tabs.slice(0, 1);
    this.#inFront = context.tabs[0];
  }

  get all(): readonly Tab[] {
    return this.#context.tabs;
  }

  /** When a tab closes, the session is back on the one before. */
  get active(): Tab | undefined {
    return this.#visited.findLast(({ health }) => health !== "closed") ?? this.all[0];
  }

  /** The tabs that are not web pages. */
  get panes(): readonly Pane[] {
    return this.#panes;
  }

  /** The pane that the session is on, if it is on one. `active` is then the web page behind it. */
  get pane(): Pane | undefined {
    return this.#pane;
  }

  paneNamed(id: string): Pane | undefined {
    return this.#panes.find((pane) => this.idOf(pane) === id);
  }

  /** Adds it, if it is new. */
  switchToPane(pane: Pane): void {
    if (!this.#panes.includes(pane)) this.#panes.push(pane);
    this.idOf(pane);
    this.#pane = pane;
  }

  async closePane(pane: Pane): Promise<void> {
    this.#panes = this.#panes.filter((other) => other !== pane);
    if (this.#pane === pane) this.#pane = undefined;
    await pane.close();
  }

  /** Does the work in another tab, and is then on the same one as before. */
  async within<T>(id: string, work: () => Promise<T>): Promise<T> {
    const [tab, pane, other] = [this.active, this.#pane, this.paneNamed(id)];
    if (other) this.switchToPane(other);
    else await this.switchTo(this.named(id));
    try {
      return await work();
    } finally {
      // The next call brings it to the front, unless that is for another tab again.
      if (tab) this.#visited = [...this.#visited.filter((each) => each !== tab), tab];
      this.#pane = this.#panes.find((each) => each === pane);
    }
  }

  isOurs(tab: Tab): boolean {
    return this.#visited.includes(tab);
  }

  idOf(tab: Tab | Pane): string {
    const id = this.#ids.get(tab) ?? `t${++this.#lastId}`;
    this.#ids.set(tab, id);
    return id;
  }

  named(id: string): Tab {
    const found = this.all.find((tab) => this.idOf(tab) === id);
    if (found) return found;
    throw new ItbError(
      "not_found",
      `There is no tab ${id}.`,
      `Use one of: ${[...this.all, ...this.#panes].map((tab) => this.idOf(tab)).join(", ")}`,
    );
  }

  async switchTo(tab: Tab): Promise<void> {
    this.#pane = undefined;
    await this.#bringToFront(tab);
  }

  async #bringToFront(tab: Tab): Promise<void> {
    this.#visited = [...this.#visited.filter((other) => other !== tab && other.health !== "closed"), tab];
    this.#inFront = tab;
    await tab.activate();
  }

  /** In someone's own browser, begins on the tab that they are looking at. */
  async startInFront(): Promise<void> {
    this.#inFront = await tabInFront(this.#context);
    this.#visited = this.#inFront ? [this.#inFront] : [];
  }

  /** Makes sure that there is a tab, and that it is in front. */
  async ensure(): Promise<Tab> {
    const tab = this.active ?? (await this.#context.newTab());
    if (tab !== this.#inFront) await this.#bringToFront(tab);
    return tab;
  }

  /** A tab has opened that the session does not follow, and may have come to the front. */
  noteOvertaken(): void {
    this.#inFront = undefined;
  }

  /** The active tab; or a blank one in its place, if it is frozen or has crashed. */
  async revive(): Promise<Tab> {
    const tab = await this.ensure();
    if (await answers(tab)) return tab;
    return this.replace(tab);
  }

  async replace(tab: Tab): Promise<Tab> {
    const wasActive = tab === this.active;
    const fresh = await this.#context.newTab();
    await tab.close();
    if (wasActive) await this.#bringToFront(fresh);
    return fresh;
  }
}
