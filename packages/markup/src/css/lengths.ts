/** The screen that media queries and viewport units are answered for. */
export const SCREEN = { width: 1024, height: 800 } as const;
export const DEFAULT_FONT_SIZE = 16;

const PIXELS_IN: Record<string, number> = {
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  pt: 96 / 72,
  pc: 16,
  rem: DEFAULT_FONT_SIZE,
  vw: SCREEN.width / 100,
  vh: SCREEN.height / 100,
  vmin: SCREEN.height / 100,
  vmax: SCREEN.width / 100,
};
const EMS_IN: Record<string, number> = { em: 1, ex: 0.5, ch: 0.5 };

/** A length, or a `calc()` that only adds and subtracts lengths, in pixels. */
export function toPixels(value: string, fontSize: () => number = () => DEFAULT_FONT_SIZE): number | undefined {
  const terms = /^calc\(([^()]*)\)$/
    .exec(value)?.[1]
    ?.trim()
    .replace(/\s+-\s+/g, " + -")
    .split(/\s+\+\s+/) ?? [value];
  let sum = 0;
  for (const term of terms) {
    const [, digits, unit = ""] = /^([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)([a-z]*)$/.exec(term) ?? [];
    const ems = EMS_IN[unit];
    const scale = unit === "" ? 1 : ems ? ems * fontSize() : PIXELS_IN[unit];
    if (digits === undefined || typeof scale !== "number") return undefined;
    sum += Number(digits) * scale;
  }
  return Number.isNaN(sum) ? undefined : sum;
}
