import { focus } from "@itb/driver";
import type { Progress } from "../../core/session/progress.ts";
import type { Located } from "../../core/targets/locate.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { SliderState } from "./page/sliders.ts";

/** For a slider to show that a key has moved it. */
const REACTION_S = 0.4;
const MOST_ROUNDS = 6;
const MOST_PRESSES = 2000;
/** Beyond so many steps, the keys for a larger one are tried. */
const MANY_STEPS = 20;
const MOST_NAMED_STEPS = 100;

const isSame = (a: number, b: number): boolean => Math.abs(a - b) < 1e-9 * Math.max(1, Math.abs(a));

class Slider {
  state: SliderState;
  readonly #located: Located;
  readonly #call: Progress;

  constructor(located: Located, state: SliderState, call: Progress) {
    this.#located = located;
    this.state = state;
    this.#call = call;
  }

  /** Resolves to how far that moved it. */
  async press(key: string, times = 1): Promise<number> {
    const { view, key: own } = this.#located;
    const before = this.state.now;
    await view.frame.tab.keyboard.press(key, view.frame, times);
    const reaction = this.#call.deadline(REACTION_S);
    do this.state = await view.call("readSlider", own);
    while (this.state.now === before && (await reaction.pause()));
    return this.state.now - before;
  }

  /** As close as these two keys can bring it. Which of them goes up, and by how much, is found by trying. */
  async #approach(wanted: number, keys: [string, string]): Promise<void> {
    const towards = wanted > this.state.now ? keys : keys.toReversed();
    const [first = "", second = ""] = towards;
    const step = (await this.press(first)) || -(await this.press(second));
    for (let round = 0; step !== 0 && round < MOST_ROUNDS; round++) {
      const steps = Math.round((wanted - this.state.now) / step);
      if (steps === 0 || Math.abs(steps) > MOST_PRESSES) return;
      if ((await this.press(steps > 0 ? first : second, Math.abs(steps))) === 0) return;
    }
  }

  async moveTo(wanted: number): Promise<boolean> {
    const isThere = (): boolean => isSame(this.state.now, wanted);
    if (!isThere() && Math.abs(wanted - this.state.now) > MANY_STEPS)
      await this.#approach(wanted, ["PageUp", "PageDown"]);
    if (!isThere()) await this.#approach(wanted, ["ArrowRight", "ArrowLeft"]);
    if (!isThere()) await this.#approach(wanted, ["ArrowUp", "ArrowDown"]);
    return isThere();
  }

  async moveToWords(wanted: string): Promise<boolean> {
    const isThere = (): boolean => this.state.text?.toLowerCase() === wanted.toLowerCase();
    if (!isThere()) await this.press("Home");
    for (let steps = 0; !isThere() && steps < MOST_NAMED_STEPS && (await this.press("ArrowRight")) !== 0; steps++);
    return isThere();
  }
}

/** Moves a drawn slider by its keys. One that has no step at that value is put back. */
export async function setSlider(located: Located, wanted: string, call: Progress): Promise<string> {
  const { view, key, id } = located;
  const before = await view.call("readSlider", key);
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = before;
  const number = wanted.trim() === "" ? Number.NaN : Number(wanted);
  const range = `Give a number from ${before.min ?? "its least"} to ${before.max ?? "its most"}.`;
  if (Number.isNaN(number) ? before.text === undefined : number < min || number > max)
    throw new ItbError("not_actionable", `The slider ${id} has no value ${JSON.stringify(wanted)}.`, range);
  await focus(view.handle(key));
  const slider = new Slider(located, before, call);
  if (await (Number.isNaN(number) ? slider.moveToWords(wanted.trim()) : slider.moveTo(number))) return wanted.trim();
  const nearest = slider.state.now;
  await slider.moveTo(before.now);
  const hint =
    nearest === before.now ? "If keys do not move it, drag its handle." : `The nearest that it came to is ${nearest}.`;
  throw new ItbError("not_kept", `The slider ${id} does not stop at ${wanted}.`, hint, {
    value: String(slider.state.now),
  });
}
