import type { InputDevices } from "../core/input-devices.ts";
import type { Tab } from "../core/tab.ts";
import { TabKeyboard } from "./keyboard.ts";
import { TabMouse } from "./mouse.ts";

export function inputDevices(tab: Tab): InputDevices {
  return { mouse: new TabMouse(tab), keyboard: new TabKeyboard(tab) };
}
