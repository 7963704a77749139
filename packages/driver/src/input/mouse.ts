import type { remote } from "webdriver";
import type { ClickOptions, Mouse } from "../core/input-devices.ts";
import type { Tab } from "../core/tab.ts";
import type { Point, Spot } from "../core/types.ts";
import { modifierNamed } from "./keys.ts";
import { DEBOUNCE_MS, deliver, perform, REACTION_MS } from "./perform.ts";

/** Within this time, a browser counts a second click at the same place as a double click. */
const DOUBLE_CLICK_MS = 700;
/** The browser keeps a list of all input until it is released. */
const MOST_UNRELEASED = 100;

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

  async move(to: Spot): Promise<void> {
    const tab = this.#tab;
    await this.#pace(this.#held);
    if (this.#held || tab.context.browser.kind !== "chromium") {
      await this.#forgetClicks();
      return this.#send(to, [], DEBOUNCE_MS);
    }
    // The mapper would first ask the page a question of its own.
    const at = { x: Math.round(to.x), y: Math.round(to.y) };
    this.position = { x: to.x, y: to.y };
    await deliver(
      tab,
      () => tab.devTools("Input.dispatchMouseEvent", { type: "mouseMoved", ...at }),
      "hover",
      DEBOUNCE_MS,
    );
  }

  async click(at: Spot, { button = "left", count = 1, modifiers = [] }: ClickOptions = {}): Promise<void> {
    const isThere = this.position?.x === at.x && this.position.y === at.y;
    if (isThere && count === 1 && modifiers.length === 0 && this.#tab.context.browser.kind === "chromium") {
      return this.#clickInPlace(at, button);
    }
    const pressed = { button: button === "left" ? 0 : 2 };
    const once = [{ type: "pointerDown", ...pressed } as const, { type: "pointerUp", ...pressed } as const];
    const keys = modifiers.map(modifierNamed);
    await this.#forgetClicks();
    await this.#send(at, count === 2 ? [...once, ...once] : once, REACTION_MS, keys, keys);
    this.#clickedAt = performance.now();
  }

  /** Presses the left button, and keeps it and the modifiers down. */
  async down(at: Spot, modifiers: string[] = []): Promise<void> {
    await this.#forgetClicks();
    this.#held = true;
    await this.#send(at, [{ type: "pointerDown", button: 0 }], REACTION_MS, modifiers.map(modifierNamed));
  }

  async up(at: Spot, modifiers: string[] = []): Promise<void> {
    this.#held = false;
    await this.#send(at, [{ type: "pointerUp", button: 0 }], REACTION_MS, [], modifiers.map(modifierNamed));
    this.#clickedAt = performance.now();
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
        force: buttons ? 0.5 : 0,
      });
    const both = (): Promise<unknown> =>
      Promise.all([send("mousePressed", button === "left" ? 1 : 2), send("mouseReleased", 0)]);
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

  async #forgetClicks(): Promise<void> {
    const tab = this.#tab;
    const isDue =
      performance.now() - this.#clickedAt < DOUBLE_CLICK_MS || tab.inputsSent - this.#releasedAt > MOST_UNRELEASED;
    if (this.#held || !isDue) return;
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
    const inner = this.#tab.context.browser.kind === "firefox" ? at.inner : undefined;
    const { x, y } = inner ?? at;
    const moves = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) } as const, ...steps];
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
    return perform(inner?.frame ?? this.#tab.top, sources, debounceMs);
  }
}
