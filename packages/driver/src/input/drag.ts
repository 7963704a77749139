import { driverScript } from "../page-script.ts";
import type { Tab } from "../tab.ts";
import type { Point, Spot } from "../types.ts";

/** Browsers and libraries begin a drag only after a few pixels. */
const FIRST_STEP_PX = 8;
const STEPS_A_LEG = 5;

function along(from: Point, to: Point, share: number): Point {
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

/** A drag in progress: the button is down until `release`. */
export class Drag {
  readonly #tab: Tab;
  readonly #modifiers: string[];
  readonly #start: Spot;
  #at: Spot;

  private constructor(tab: Tab, from: Spot, modifiers: string[]) {
    this.#tab = tab;
    this.#modifiers = modifiers;
    this.#start = from;
    this.#at = from;
  }

  static async begin(tab: Tab, from: Spot, modifiers: string[] = []): Promise<Drag> {
    await (from.inner?.frame ?? tab.top).call(driverScript, "watchDrag");
    await tab.mouse.down(from, modifiers);
    return new Drag(tab, from, modifiers);
  }

  /** Moves in a straight line. Without `steps`, the places between are passed too, as a hand would. */
  async moveTo(to: Point, steps = STEPS_A_LEG): Promise<void> {
    const from = this.#at;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const shares = Array.from({ length: steps }, (_, step) => (step + 1) / steps);
    if (from === this.#start && length / steps > FIRST_STEP_PX) shares.unshift(FIRST_STEP_PX / length);
    // Chromium takes a drop only after two moves over its target.
    if (length / steps > 2) shares.splice(-1, 0, 1 - 2 / length, 1 - 1 / length);
    for (const share of shares) {
      this.#at = this.#spotAt(along(from, to, share));
      await this.#tab.mouse.move(this.#at);
      await this.#carry(false);
    }
  }

  /** Resolves to false if this was an HTML drag that nothing took. */
  async release(): Promise<boolean> {
    if (this.#tab.obstacle) return true;
    await this.#tab.mouse.up(this.#at, this.#modifiers);
    return this.#tab.obstacle ? true : this.#carry(true);
  }

  /** A drag that starts in a cross-origin frame is that frame's to the end. */
  #spotAt({ x, y }: Point): Spot {
    const { inner, ...start } = this.#start;
    return { x, y, inner: inner && { frame: inner.frame, x: inner.x + x - start.x, y: inner.y + y - start.y } };
  }

  /** Firefox starts an HTML drag and then sends no more of it, so the page script sends the rest. */
  async #carry(drop: boolean): Promise<boolean> {
    const synthetic = this.#tab.context.browser.kind === "firefox";
    if (!synthetic && !drop) return true;
    const { x, y } = this.#at.inner ?? this.#at;
    const frame = this.#at.inner?.frame ?? this.#tab.top;
    if (synthetic) await frame.call(driverScript, "carryDrag", { x, y }, drop);
    return !drop || this.#tab.obstacle !== undefined || !(await frame.call(driverScript, "dragWasRefused"));
  }
}
