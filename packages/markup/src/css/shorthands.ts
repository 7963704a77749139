import { INITIAL_VALUES } from "./properties.ts";
import { splitValue } from "./syntax.ts";
import { isColor } from "./validity.ts";

interface Shorthand {
  longhands: string[];
  /** The value of each longhand, in order; nothing where it is reset. */
  expand(words: string[], value: string): (string | undefined)[];
}

const first = (words: string[], pattern: RegExp): string | undefined => words.find((word) => pattern.test(word));
const FONT_SIZE = /^(0(\/|$)|[\d.]+[a-z%]|(x+-)?(small|large)|medium|calc\(|clamp\()/;
const ANIMATION_KEYWORD =
  /^([\d.-]+m?s|[\d.]+|.*\(.*|ease.*|linear|step-.*|infinite|normal|reverse|alternate.*|forwards|backwards|both|running|paused)$/;

/** Only the longhands that are worked out are listed. */
export const SHORTHANDS: ReadonlyMap<string, Shorthand> = new Map(
  Object.entries<Shorthand>({
    all: { longhands: [...INITIAL_VALUES.keys()].filter((name) => name !== "direction"), expand: () => [] },
    overflow: { longhands: ["overflow-x", "overflow-y"], expand: ([x, y = x]) => [x, y] },
    inset: {
      longhands: ["top", "right", "bottom", "left"],
      expand: ([top, right = top, bottom = top, left = right]) => [top, right, bottom, left],
    },
    padding: { longhands: ["padding-top", "padding-bottom"], expand: ([top, , bottom = top]) => [top, bottom] },
    background: {
      longhands: ["background-color", "background-image", "background-clip"],
      expand: (words) => [
        words.findLast(isColor),
        first(words, /url\(|gradient\(|image-set\(/),
        first(words, /^text$/),
      ],
    },
    font: { longhands: ["font-size"], expand: (words) => [first(words, FONT_SIZE)?.split("/")[0]] },
    "list-style": {
      longhands: ["list-style-type"],
      expand: (words) => [
        words.find((word) => !/^(inside|outside|none|url\(.*)$/.test(word)) ?? first(words, /^none$/),
      ],
    },
    flex: {
      longhands: ["flex-grow"],
      expand: (words, value) => [value === "none" ? "0" : (first(words, /^[\d.]+$/) ?? "1")],
    },
    "flex-flow": { longhands: ["flex-direction"], expand: (words) => [first(words, /^(row|column)/)] },
    "-webkit-text-stroke": { longhands: ["-webkit-text-stroke-width"], expand: (words) => [first(words, /^[\d.]/)] },
    animation: {
      longhands: ["animation-name", "animation-fill-mode", "animation-iteration-count"],
      expand(_, value) {
        const animations = splitValue(value, ",").map((animation) => splitValue(animation, " "));
        const list = (pick: (words: string[]) => string): string => animations.map(pick).join(", ");
        return [
          list((words) => words.find((word) => !ANIMATION_KEYWORD.test(word)) ?? "none"),
          list((words) => first(words, /^(forwards|backwards|both)$/) ?? "none"),
          list((words) => first(words, /^infinite$/) ?? "1"),
        ];
      },
    },
  }),
);

/** What a declaration of `property`, a shorthand or the longhand itself, gives to `longhand`. */
export function longhandValue(longhand: string, property: string, value: string): string {
  const shorthand = SHORTHANDS.get(property);
  return shorthand
    ? (shorthand.expand(splitValue(value, " "), value)[shorthand.longhands.indexOf(longhand)] ?? "initial")
    : value;
}
