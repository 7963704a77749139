import { focus } from "@itb/driver";
import type { Progress } from "../../core/session/progress.ts";
import type { Located } from "../../core/targets/locate.ts";
import type { Widget } from "../../core/targets/page/widgets.ts";
import { clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { FoundOption, Search } from "./page/finding.ts";

/** For a list to open, to close, or to draw the rows that it has scrolled to. */
const REACTION_S = 0.3;
/** For a slide or a fade to end. */
const ANIMATION_S = 2;
const LONGEST_SCAN_S = 30;

const isMissing = (error: ItbError): boolean => error.code === "not_found";

/** A list of options that a page draws itself, handled as a person would: by clicks, typing and scrolling. */
export class DrawnList {
  readonly opener: Located;
  readonly widget: Widget;
  readonly #call: Progress;
  /** How long to wait for an option. */
  readonly #seconds: number;
  #wasOpened = false;
  /** Its text box then holds what was typed, and not its choice. */
  wasFiltered = false;

  constructor(opener: Located, widget: Widget, seconds: number, call: Progress) {
    this.opener = opener;
    this.widget = widget;
    this.#seconds = seconds;
    this.#call = call;
  }

  async open(): Promise<void> {
    const { view } = this.opener;
    const { key, kind } = this.widget;
    if (!this.#wasOpened) await view.call("beginChoosing", key);
    if (kind === "listbox" && (await this.texts()).length > 0) return;
    if ((await this.#state()) === "open") return;
    this.#wasOpened = true;
    await view.call("noteShown");
    await this.#click();
    const shows = async (): Promise<boolean> => (await this.texts()).length > 0;
    if (await this.#within(REACTION_S, shows)) return;
    // A menu with no markup to tell by may have been open, and the click has closed it.
    if (kind === "other" && (await view.call("hasHiddenRows"))) {
      await view.call("noteShown");
      await this.#click();
    }
    // Suggestions may come only with typing.
    if (!this.widget.takesText && (await view.call("filterText", key)) === undefined)
      await this.#within(this.#seconds, shows);
  }

  /** Closes it only if this has opened it, for it would cover what comes next. */
  async close(): Promise<void> {
    const { view } = this.opener;
    const { tab } = view.frame;
    const isClosed = (): Promise<boolean> =>
      this.#within(REACTION_S, async () => tab.obstacle !== undefined || (await this.#state()) === "closed");
    if (!this.#wasOpened || (await isClosed())) return;
    const ways = await view.call("waysToClose", this.widget.key);
    if (ways.escape) await tab.keyboard.press("Escape", view.frame);
    if (ways.escape && (await isClosed())) return;
    if (ways.spot) await tab.mouse.click((await view.refreshed()).spot(ways.spot));
    if (ways.spot && (await isClosed())) return;
    await view.call("leaveWidget");
    // A click on anything with tags in it could take one of them out.
    if (this.widget.kind === "other" && !(await isClosed()) && (await view.call("isPlainButton", this.opener.key)))
      await this.#click();
  }

  async texts(below?: string[]): Promise<string[]> {
    return (await this.opener.view.call("listOptions", this.widget.key, below)).texts;
  }

  /** Waits until other options show than these. */
  awaitChange(texts: string[], seconds: number, below?: string[]): Promise<boolean> {
    return this.#within(seconds, async () => (await this.texts(below)).join("\n") !== texts.join("\n"));
  }

  /** Among the options that show, else by typing into its filter, else by scrolling through it. */
  async find(wanted: string, search: Search): Promise<FoundOption> {
    const { view } = this.opener;
    const { isVirtual } = await view.call("listOptions", this.widget.key, search.below);
    const shown = await this.#lookFor(wanted, { ...search, exactly: search.exactly || isVirtual }, 0).catch(
      (error: ItbError) => error,
    );
    if (!(shown instanceof Error)) return shown;
    if (!isMissing(shown)) throw shown;
    const filtered = search.below ? undefined : await this.#filter(wanted, search);
    if (filtered && !(filtered instanceof Error)) return filtered;
    const scanned = await this.#scan(wanted, search, isVirtual);
    if (scanned) return scanned;
    // The whole list tells more of what there is than the empty one that the filter leaves.
    if (filtered) throw (shown.details.options as string[]).length > 0 ? shown : filtered;
    return this.#lookFor(wanted, search, this.#seconds);
  }

  /** The option as it is drawn now. */
  refind({ text }: FoundOption, { below }: Search): Promise<FoundOption> {
    return this.#lookFor(text, { exactly: true, below }, REACTION_S);
  }

  async #lookFor(wanted: string, search: Search, seconds: number): Promise<FoundOption> {
    const deadline = this.#call.deadline(seconds);
    for (;;) {
      try {
        return await this.opener.view.call("findOption", this.widget.key, wanted, search);
      } catch (error) {
        if (!isMissing(error as ItbError) || !(await deadline.pause())) throw error;
      }
    }
  }

  /** Undefined if it has no filter. One that finds nothing is given its old text back. */
  async #filter(wanted: string, search: Search): Promise<FoundOption | ItbError | undefined> {
    const { view } = this.opener;
    const { key, takesText } = this.widget;
    if (takesText) await focus(view.handle(key));
    const before = await view.call("filterText", key);
    if (before === undefined) return undefined;
    const unfiltered = await this.texts();
    await this.#retype(wanted);
    await this.awaitChange(unfiltered, this.#seconds);
    const found = await this.#lookFor(wanted, search, this.#seconds).catch((error: ItbError) => error);
    if (!(found instanceof Error)) return found;
    const left = await this.texts();
    await this.#retype(before);
    if (!isMissing(found)) throw found;
    if (unfiltered.length > 0) await this.awaitChange(left, REACTION_S);
    return found;
  }

  async #retype(text: string): Promise<void> {
    const { frame } = this.opener.view;
    const { keyboard } = frame.tab;
    this.wasFiltered = true;
    // In an empty filter these keys would select the tags beside it, and delete them.
    const hasText = !!(await this.opener.view.call("filterText", this.widget.key));
    if (hasText) await keyboard.press("ControlOrMeta+a", frame);
    if (text) await keyboard.type(text, frame);
    else if (hasText) await keyboard.press("Backspace", frame);
  }

  /** Scrolls through a list that draws or loads its options as it goes. Undefined if it is no such list. */
  async #scan(wanted: string, search: Search, isVirtual: boolean): Promise<FoundOption | undefined> {
    const { view } = this.opener;
    const { below } = search;
    const deadline = this.#call.deadline(LONGEST_SCAN_S);
    const seen = new Set(isVirtual ? [] : await this.texts(below));
    const drawn = seen.size;
    for (let to: "start" | "on" = isVirtual ? "start" : "on"; ; to = "on") {
      const before = await this.texts(below);
      const hasMoved = await view.call("scrollOptions", this.widget.key, to, below);
      if (!hasMoved && to === "on") break;
      if (hasMoved) await this.awaitChange(before, isVirtual ? this.#seconds : REACTION_S * 2, below);
      const found = await this.#lookFor(wanted, { exactly: true, below }, 0).catch((error) =>
        isMissing(error) ? undefined : Promise.reject(error),
      );
      if (found) return found;
      for (const text of await this.texts(below)) seen.add(text);
      if (deadline.leftMs === 0) {
        const message = `${JSON.stringify(wanted)} is not among the first ${seen.size} options, and the list goes on.`;
        throw new ItbError("timeout", message, "Type into the list's filter, if it has one.");
      }
    }
    if (seen.size === drawn && !isVirtual) return undefined;
    const meant = await view.call("matchText", [...seen], wanted, search.exactly);
    return meant === wanted ? undefined : this.#scan(meant, { exactly: true, below }, true);
  }

  async #state(): Promise<"open" | "closed"> {
    let state = "changing";
    await this.#within(ANIMATION_S, async () => {
      state = await this.opener.view.call("listState", this.widget.key);
      return state !== "changing";
    });
    return state === "closed" ? state : "open";
  }

  #click(): Promise<unknown> {
    return clickOn(this.#call.session, this.opener, this.#call.deadline(this.#seconds));
  }

  async #within(seconds: number, holds: () => Promise<boolean>): Promise<boolean> {
    const deadline = this.#call.deadline(seconds);
    do if (await holds()) return true;
    while (await deadline.pause());
    return false;
  }
}
