/** An element or pseudo-element, as far as its style tells. */
export interface StyledBox {
  /** Of a pseudo-element, its name with the colons. */
  readonly tag: string;
  readonly svg: boolean;
  /** For the root of a frame, the frame's element. */
  readonly parent: StyledBox | undefined;
  readonly display: string;
  readonly position: string;
  /** With that of its ancestors. */
  readonly opacity: number;
  /** A computed value, or an empty one if it is unknown. */
  style(property: string): string;
}

/** Whether a property has a value other than `none` or the given one. */
export function sets(box: StyledBox, property: string, initial = "none"): boolean {
  const value = box.style(property);
  return value !== "" && value !== initial;
}

export const isOutOfFlow = ({ position }: StyledBox): boolean => position === "absolute" || position === "fixed";

/** In pixels; NaN, which compares with nothing, for what depends on the layout. */
export function lengthOf(value: string): number {
  const [, amount, unit = ""] = value.match(/^(-?[\d.]+(?:e[+-]?\d+)?)(px|r?em|pt|v[wh])?$/) ?? [];
  return Number(amount) * (unit.endsWith("em") ? 16 : unit.startsWith("v") ? 10 : 1);
}

/** A number or a percentage, as a number. */
export const shareOf = (text: string): number => (text.endsWith("%") ? 0.01 : 1) * Number.parseFloat(text);
