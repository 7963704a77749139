import { modeHsl, modeLab, modeLch, modeOklab, modeOklch, modeP3, modeRgb, useMode } from "culori/fn";

/** Channels from 0 to 255, alpha from 0 to 1. */
export interface Color {
  red: number;
  green: number;
  blue: number;
  alpha: number;
}

export const WHITE: Color = { red: 255, green: 255, blue: 255, alpha: 1 };
const CACHE_LIMIT = 2000;
const parsed = new Map<string, Color | undefined>();
let toRgb: ((color: string) => { r: number; g: number; b: number; alpha?: number } | undefined) | undefined;

export function parseColor(text: string): Color | undefined {
  if (parsed.has(text)) return parsed.get(text);
  if (!toRgb) {
    for (const mode of [modeHsl, modeLab, modeLch, modeOklab, modeOklch, modeP3]) useMode(mode as typeof modeLab);
    toRgb = useMode(modeRgb);
  }
  let color: Color | undefined;
  try {
    const rgb = toRgb(text.toLowerCase());
    color = rgb && { red: channel(rgb.r), green: channel(rgb.g), blue: channel(rgb.b), alpha: rgb.alpha ?? 1 };
  } catch {
    // culori throws on some malformed colours, which count as unknown.
  }
  if (parsed.size >= CACHE_LIMIT) parsed.clear();
  parsed.set(text, color);
  return color;
}

const channel = (share = 0): number => Math.round(Math.min(1, Math.max(0, share)) * 255);

const COLOR_OR_WORD = /\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)|#\w+|(?<![\w.-])[a-z]+(?![\w(-])/g;

/** The colours of a gradient or a shadow. Its other words are no colours, and are skipped. */
export function colorsIn(value: string): (Color | undefined)[] {
  const words = value.match(COLOR_OR_WORD) ?? [];
  return words.filter((word) => /[(#]|currentcolor/.test(word) || parseColor(word)).map(parseColor);
}

/** `top` painted over an opaque `bottom`. */
export function blend(top: Color, opacity: number, bottom: Color): Color {
  const share = top.alpha * opacity;
  const mix = (name: keyof Color): number => top[name] * share + bottom[name] * (1 - share);
  return { red: mix("red"), green: mix("green"), blue: mix("blue"), alpha: 1 };
}

export function difference(a: Color, b: Color): number {
  return Math.max(Math.abs(a.red - b.red), Math.abs(a.green - b.green), Math.abs(a.blue - b.blue));
}
