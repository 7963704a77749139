import type { remote } from "webdriver";
import type { Tab } from "../core/tab.ts";
import type { Spot } from "../core/types.ts";
import { modifierNamed } from "./keys.ts";
import { deliver, perform } from "./perform.ts";

/** One event of a mouse that someone holds. Buttons are numbered as in the DOM; `clicks` is 2 in a double click's second. */
export type MouseInput =
  | { kind: "pointer"; phase: "move" | "down" | "up"; button: number; clicks?: number; modifiers: string[] }
  | { kind: "wheel"; deltaX: number; deltaY: number };

/** Passes one event on as it is, so that the browser itself makes double clicks and drags of them. */
export function relayMouse(tab: Tab, at: Spot, input: MouseInput): Promise<void> {
  const inner = tab.context.browser.delegate.routesInputToFrames ? undefined : at.inner;
  const [frame, x, y] = [inner?.frame ?? tab.top, Math.round((inner ?? at).x), Math.round((inner ?? at).y)];
  if (input.kind === "wheel") {
    const turn = { type: "scroll", x, y, deltaX: Math.round(input.deltaX), deltaY: Math.round(input.deltaY) } as const;
    return perform(frame, [{ type: "wheel", id: "relayed-wheel", actions: [turn] }], 0);
  }
  const { phase, button, clicks = 1 } = input;
  // Chromium's mapper counts clicks only within one command.
  if (clicks > 1 && button === 0 && phase !== "move" && tab.context.browser.hasDevTools) {
    const [type, buttons] = phase === "down" ? ["mousePressed", 1] : ["mouseReleased", 0];
    const event = { type, x, y, button: "left", buttons, clickCount: clicks };
    return deliver(tab, () => tab.devTools("Input.dispatchMouseEvent", event), "press", 0);
  }
  const hasMoved = tab.mouse.position?.x !== at.x || tab.mouse.position.y !== at.y;
  const actions: remote.InputPointerSourceAction[] =
    (phase !== "up" && clicks === 1) || hasMoved ? [{ type: "pointerMove", x, y }] : [];
  if (phase !== "move") actions.push({ type: phase === "down" ? "pointerDown" : "pointerUp", button });
  tab.mouse.position = { x: at.x, y: at.y };
  const keys = phase === "move" ? [] : input.modifiers.map(modifierNamed);
  const pause = { type: "pause" } as const;
  const pointer = [...keys.map(() => pause), ...actions];
  const sources: remote.InputSourceActions[] = [{ type: "pointer", id: "relayed-mouse", actions: pointer }];
  if (keys.length > 0) {
    const all = (type: "keyDown" | "keyUp"): remote.InputKeySourceAction[] => keys.map((value) => ({ type, value }));
    sources.push({
      type: "key",
      id: "keyboard",
      actions: [...all("keyDown"), ...actions.map(() => pause), ...all("keyUp")],
    });
  }
  return perform(frame, sources, 0);
}
