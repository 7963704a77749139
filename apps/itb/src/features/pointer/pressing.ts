// The button held down, for a time or across calls.
import { setTimeout as sleep } from "node:timers/promises";
import { Drag, type Spot } from "@itb/driver";
import type { Progress } from "../../core/session/progress.ts";
import type { View } from "../../core/session/view.ts";
import { type Dragged, dropRefused, type Grip, landingAt, pointIn } from "./dragging.ts";

const lifted = new WeakMap<Drag, { view: View; picked: Dragged["picked"] }>();

export async function pressDown(
  { session }: Progress,
  { spot, view, key }: Grip,
  modifiers?: string[],
): Promise<Pick<Dragged, "picked">> {
  const picked = await view.call("pickUp", pointIn(view, spot), key);
  lifted.set(await Drag.begin(session.tab, spot, modifiers), { view, picked });
  return { picked };
}

export async function letGo(
  { session }: Progress,
  at: Spot,
): Promise<Pick<Dragged, "picked" | "landed" | "unchanged">> {
  const drag = Drag.in(session.tab);
  if (!drag) return {};
  const { view, picked } = lifted.get(drag) ?? { view: session.view };
  if ((await drag.release()) === "refused") throw dropRefused(at, picked);
  const { landed, unchanged } = (await landingAt(view, at)) ?? {};
  return { picked, landed, unchanged };
}

export async function holdDown(call: Progress, at: Spot, seconds: number, modifiers?: string[]): Promise<void> {
  const drag = await Drag.begin(call.session.tab, at, modifiers);
  try {
    await sleep(seconds * 1000, undefined, { signal: call.signal });
  } finally {
    await drag.release();
  }
}
