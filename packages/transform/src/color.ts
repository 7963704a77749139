import type { Color } from "@itb/markup/hiding";
import { colorsNamed } from "culori/fn";

export { blend, type Color, colorsIn, difference, parseColor, WHITE } from "@itb/markup/hiding";

/** Its CSS name, else `#rrggbb`. */
export function colorName({ red, green, blue }: Color): string {
  const value = (red << 16) | (green << 8) | blue;
  const named = Object.entries(colorsNamed).find((entry) => entry[1] === value);
  return named?.[0] ?? `#${value.toString(16).padStart(6, "0")}`;
}
