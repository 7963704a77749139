import type { Frame } from "./frame.ts";
import type { Point, Spot } from "./types.ts";

export interface ClickOptions {
  button?: "left" | "right";
  count?: 1 | 2;
  /** Keys held meanwhile, such as "Shift". */
  modifiers?: string[];
}

export interface Mouse {
  /** Where the pointer is, once it has moved. */
  position: Point | undefined;
  readonly isDown: boolean;
  move(to: Spot): Promise<void>;
  click(at: Spot, options?: ClickOptions): Promise<void>;
  /** Presses the left button, and keeps it and the modifiers down. */
  down(at: Spot, modifiers?: string[]): Promise<void>;
  up(at: Spot, modifiers?: string[]): Promise<void>;
  /** Turns the wheel by so many pixels. */
  wheel(at: Spot, by: Point): Promise<void>;
}

/** `frame` is the one that has the focus, where that is a cross-origin one. */
export interface Keyboard {
  /** The keys that `down` has left down, by the names that they were given. */
  readonly held: string[];
  /** Presses a key or a chord, such as `Enter` or `Shift+Tab`, so many times. */
  press(chord: string, frame?: Frame, times?: number): Promise<void>;
  /** Presses a key or a chord, and keeps it down until `up`. */
  down(chord: string, frame?: Frame): Promise<void>;
  up(chord: string, frame?: Frame): Promise<void>;
  /** Types at the caret. */
  type(text: string, frame?: Frame): Promise<void>;
  /** Types into an editor without setting off what it does on a key: closing brackets, indenting, making lists. */
  typeVerbatim(text: string, frame: Frame): Promise<void>;
}

/** What a tab is pointed at and typed into with. */
export interface InputDevices {
  mouse: Mouse;
  keyboard: Keyboard;
}
