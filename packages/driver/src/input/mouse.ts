import type { remote } from "webdriver";
import { DriverError } from "../common/error.ts";
import { sleep } from "../common/time.ts";
import type { ClickOptions, Mouse } from "../core/input-devices.ts";
import type { Tab } from "../core/tab.ts";
import type { Point, Spot } from "../core/types.ts";
import { chordOn, KEYS, modifierOn } from "./keys.ts";
import { DEBOUNCE_MS, deliver, perform, REACTION_MS } from "./perform.ts";

/** Within this time, a browser counts a second click at the same place as a double click. */
const DOUBLE_CLICK_MS = 700;
/** The browser keeps a list of all input until it is released. */
const MOST_UNRELEASED = 100;
/** As DevTools counts them. */
const MODIFIER_BITS = { [KEYS.Alt]: 1, [KEYS.Control]: 2, [KEYS.Meta]: 4, [KEYS.Shift]: 8 };

export class TabMouse implements Mouse {
  /** Where the pointer is, once it has moved. */
  position: Point | undefined;
  readonly #tab: Tab;
  #clickedAt = Number.NEGATIVE_INFINITY;
  #releasedAt = 0;
  #held = false;
  #isPaced = true;

  /** @internal */
  constructor(tab: Tab) {
    this.#tab = tab;
  }

  get isDown(): boolean {
    return this.#held;
  }

  async move(to: Spot): Promise<void> {
    const tab = this.#tab;
    await this.#pace(this.#held);
    if (this.#held || tab.context.browser.kind !== "chromium") {
      await this.#forgetClicks();
      return this.#send(to, [], DEBOUNCE_MS);
    }
    // The mapper would first ask the page a question of its own.
    const at = { x: to.x, y: to.y, modifiers: this.#heldModifiers() };
    this.position = { x: to.x, y: to.y };
    await deliver(
      tab,
      () => tab.devTools("Input.dispatchMouseEvent", { type: "mouseMoved", ...at }),
      "hover",
      DEBOUNCE_MS,
    );
  }

  async click(at: Spot, { button = "left", count = 1, modifiers = [] }: ClickOptions = {}): Promise<void> {
    if (this.#held) throw new DriverError("not_actionable", "The button is still down.", "Let it go first.");
    const isThere = this.position?.x === at.x && this.position.y === at.y;
    if (isThere && count === 1 && modifiers.length === 0 && this.#tab.context.browser.kind === "chromium") {
      return this.#clickInPlace(at, button);
    }
    const pressed = { button: button === "left" ? 0 : 2 };
    const once = [{ type: "pointerDown", ...pressed } as const, { type: "pointerUp", ...pressed } as const];
    const keys = this.#keysOf(modifiers);
    await this.#forgetClicks(true);
    await this.#send(at, count === 2 ? [...once, ...once] : once, REACTION_MS, keys, keys);
    this.#clickedAt = performance.now();
  }

  /** Presses the left button, and keeps it and the modifiers down. */
  async down(at: Spot, modifiers: string[] = []): Promise<void> {
    await this.#forgetClicks(true);
    this.#held = true;
    await this.#send(at, [{ type: "pointerDown", button: 0 }], REACTION_MS, this.#keysOf(modifiers));
  }

  async up(at: Spot, modifiers: string[] = []): Promise<void> {
    this.#held = false;
    await this.#send(at, [{ type: "pointerUp", button: 0 }], REACTION_MS, [], this.#keysOf(modifiers));
    this.#clickedAt = performance.now();
  }

  async wheel(at: Spot, by: Point): Promise<void> {
    await this.move(at);
    const { frame, x, y } = this.#asSeen(at);
    const turn = { x: Math.round(x), y: Math.round(y), deltaX: Math.round(by.x), deltaY: Math.round(by.y) };
    await perform(frame, [{ type: "wheel", id: "wheel", actions: [{ type: "scroll", ...turn }] }], DEBOUNCE_MS);
  }

  #heldKeys(): string[] {
    return this.#tab.keyboard.held.flatMap((name) => chordOn(name, this.#tab.context.browser.isOnMac));
  }

  #heldModifiers(): number {
    return this.#heldKeys().reduce((bits, key) => bits | (MODIFIER_BITS[key] ?? 0), 0);
  }

  /** One that is held already stays so. */
  #keysOf(modifiers: string[]): string[] {
    const keys = modifiers.map((name) => modifierOn(name, this.#tab.context.browser.isOnMac));
    return keys.filter((key) => !this.#heldKeys().includes(key));
  }

  /** The frame that input for this spot is sent to, and the point in it. */
  #asSeen(at: Spot): Required<Spot>["inner"] {
    const { top, context } = this.#tab;
    return (!context.browser.delegate.routesInputToFrames && at.inner) || { frame: top, x: at.x, y: at.y };
  }

  /** The mapper would make a double click of two quick ones, unless it were reset and the pointer moved anew. */
  #clickInPlace({ x, y }: Point, button: "left" | "right"): Promise<void> {
    const tab = this.#tab;
    const send = (type: string, buttons: number): Promise<unknown> =>
      tab.devTools("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button,
        buttons,
        clickCount: 1,
        modifiers: this.#heldModifiers(),
        force: buttons ? 0.5 : 0,
      });
    const both = (): Promise<unknown> =>
      Promise.all([send("mousePressed", button === "left" ? 1 : 2), send("mouseReleased", 0)]);
    tab.pressedAt = performance.now();
    return deliver(tab, both, "press", REACTION_MS);
  }

  /**
   * Chromium holds each move back until its next frame, unless the DevTools overlay is on. A drag needs that pace, for
   * pages follow one frame by frame. Any other move would only wait.
   */
  async #pace(paced: boolean): Promise<void> {
    const tab = this.#tab;
    const { kind, origin } = tab.context.browser;
    if (paced === this.#isPaced || kind !== "chromium" || origin !== "launched") return;
    this.#isPaced = paced;
    const methods = paced ? ["Overlay.disable"] : ["DOM.enable", "Overlay.enable"];
    await tab.ask(() => Promise.allSettled(methods.map((method) => tab.devTools(method))));
  }

  async #forgetClicks(isPressNext = false): Promise<void> {
    const tab = this.#tab;
    const isDue =
      performance.now() - this.#clickedAt < DOUBLE_CLICK_MS || tab.inputsSent - this.#releasedAt > MOST_UNRELEASED;
    if (this.#held || !isDue) return;
    // Releasing would let go of the keys that are held, so the time is waited out.
    if (tab.keyboard.held.length > 0)
      return isPressNext ? sleep(this.#clickedAt + DOUBLE_CLICK_MS - performance.now()) : undefined;
    this.#clickedAt = Number.NEGATIVE_INFINITY;
    this.#releasedAt = tab.inputsSent;
    await tab.ask((client) => client.inputReleaseActions({ context: tab.id }));
  }

  #send(
    at: Spot,
    steps: remote.InputPointerSourceAction[],
    debounceMs: number,
    keysDown: string[] = [],
    keysUp: string[] = [],
  ): Promise<void> {
    const { frame, x, y } = this.#asSeen(at);
    const moves = [{ type: "pointerMove", x, y } as const, ...steps];
    const pauses = (count: number): { type: "pause" }[] => Array.from({ length: count }, () => ({ type: "pause" }));
    const sources: remote.InputSourceActions[] = [
      { type: "pointer", id: "mouse", actions: [...pauses(keysDown.length), ...moves] },
    ];
    if (keysDown.length + keysUp.length > 0) {
      const down = keysDown.map((value) => ({ type: "keyDown", value }) as const);
      const up = keysUp.map((value) => ({ type: "keyUp", value }) as const);
      sources.push({ type: "key", id: "keyboard", actions: [...down, ...pauses(moves.length), ...up] });
    }
    this.position = { x: at.x, y: at.y };
    return perform(frame, sources, debounceMs);
  }
}
