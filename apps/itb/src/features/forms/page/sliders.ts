import { held, tick } from "@itb/driver/page";

export interface SliderState {
  now: number;
  min?: number;
  max?: number;
  /** The value in words, where the slider has them. */
  text?: string;
}

export async function readSlider(key: string): Promise<SliderState> {
  await tick();
  const slider = held(key);
  const number = (name: string): number | undefined => {
    const value = Number.parseFloat(slider.getAttribute(`aria-value${name}`) ?? "");
    return Number.isFinite(value) ? value : undefined;
  };
  const text = slider.getAttribute("aria-valuetext") ?? undefined;
  return { now: number("now") ?? 0, min: number("min"), max: number("max"), text };
}
