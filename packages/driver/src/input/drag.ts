import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import type { Tab } from "../core/tab.ts";
import type { Point, Spot } from "../core/types.ts";
import type { DragOutcome } from "../page/dragging.ts";
import { unlessDialog } from "./perform.ts";

/** Browsers and libraries begin a drag only after a few pixels. */
const FIRST_STEP_PX = 8;
const STEPS_A_LEG = 5;
const LAST_STEPS_PX = 3;

function along(from: Point, to: Point, share: number): Point {
  if (share === 1) return { x: to.x, y: to.y };
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

const inProgress = new WeakMap<Tab, Drag>();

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
    const drag = new Drag(tab, from, modifiers);
    inProgress.set(tab, drag);
    return drag;
  }

  /** The one that has begun in this tab and is not yet released. */
  static in(tab: Tab): Drag | undefined {
    return tab.mouse.isDown ? inProgress.get(tab) : undefined;
  }

  /** Moves in a straight line, past the places between, as a hand would. */
  async moveTo(to: Point): Promise<void> {
    const from = this.#at;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const shares = Array.from({ length: STEPS_A_LEG }, (_, step) => (step + 1) / STEPS_A_LEG);
    if (from === this.#start && length / STEPS_A_LEG > FIRST_STEP_PX) shares.unshift(FIRST_STEP_PX / length);
    for (const share of shares) await this.#step(along(from, to, share));
  }

  /** Moves just far enough for the drag to begin, which it must have before the page scrolls from under it. */
  async lift(): Promise<void> {
    const { x, y } = this.#start;
    if (this.#at !== this.#start) return;
    await this.moveTo({ x: x + (x > 2 * FIRST_STEP_PX ? -2 : 2) * FIRST_STEP_PX, y });
    await this.#pause();
  }

  /** Moves to where the drop may be, and slows down there, so that the page can make room. */
  async arriveAt(to: Point): Promise<void> {
    const from = this.#at;
    const length = Math.max(Math.hypot(to.x - from.x, to.y - from.y), LAST_STEPS_PX);
    await this.moveTo(along(from, to, 1 - LAST_STEPS_PX / length));
    await this.#pause();
    // Chromium takes a drop only after two moves over its target.
    for (let left = LAST_STEPS_PX - 1; left >= 0; left--) await this.#step(along(from, to, 1 - left / length));
    await this.#pause();
  }

  async release(): Promise<DragOutcome> {
    inProgress.delete(this.#tab);
    await unlessDialog(this.#tab.mouse.up(this.#at, this.#modifiers), undefined);
    await this.#carry(true);
    return this.#tab.obstacle ? "dropped" : this.#frame.call(driverScript, "dragOutcome");
  }

  get #frame(): Frame {
    return this.#at.inner?.frame ?? this.#tab.top;
  }

  async #step(to: Point): Promise<void> {
    this.#at = this.#spotAt(to);
    await this.#tab.mouse.move(this.#at);
    await this.#carry(false);
  }

  #pause(): Promise<void> {
    return this.#frame.call(driverScript, "pauseDrag");
  }

  /** A drag that starts in a cross-origin frame is that frame's to the end. */
  #spotAt({ x, y }: Point): Spot {
    const { inner, ...start } = this.#start;
    return { x, y, inner: inner && { frame: inner.frame, x: inner.x + x - start.x, y: inner.y + y - start.y } };
  }

  /** Firefox starts an HTML drag and then sends no more of it, so the page script sends the rest. */
  async #carry(drop: boolean): Promise<void> {
    if (this.#tab.context.browser.delegate.carriesDrags || this.#tab.obstacle) return;
    const { x, y } = this.#at.inner ?? this.#at;
    await this.#frame.call(driverScript, "carryDrag", { x, y }, drop);
  }
}
