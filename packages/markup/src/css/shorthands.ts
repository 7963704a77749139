import { INITIAL_VALUES } from "./properties.ts";
import { splitValue } from "./syntax.ts";
import { isColor } from "./validity.ts";

interface Shorthand {
  longhands: string[];
  /** The value of each longhand, in order; nothing where it is reset. */
  expand(words: string[], value: string): (string | undefined)[];
}

const first = (words: string[], pattern: RegExp): string | undefined => words.find((word) => pattern.test(word));
const all = (words: string[], pattern: RegExp): string | undefined =>
  words.filter((word) => pattern.test(word)).join(" ") || undefined;
const IMAGE = /url\(|gradient\(|image-set\(/;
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
    padding: {
      longhands: ["padding-top", "padding-bottom", "padding-left"],
      expand: ([top, right = top, bottom = top, left = right]) => [top, bottom, left],
    },
    margin: { longhands: ["margin-top", "margin-left"], expand: ([top, right = top, , left = right]) => [top, left] },
    "margin-inline": { longhands: ["margin-left"], expand: (words) => words },
    mask: { longhands: ["mask-image", "mask-size"], expand: (words) => [all(words, IMAGE)] },
    "text-decoration": {
      longhands: ["text-decoration-line"],
      expand: (words) => [all(words, /^(underline|overline|line-through)$/)],
    },
    "grid-area": { longhands: ["grid-row-start"], expand: (_, value) => value.split("/") },
    "grid-row": { longhands: ["grid-row-start"], expand: (_, value) => value.split("/") },
    background: {
      longhands: ["background-color", "background-image", "background-clip"],
      expand: (words) => [words.findLast(isColor), all(words, IMAGE), first(words, /^text$/)],
    },
    font: {
      longhands: ["font-size", "font-style", "font-weight", "font-family"],
      expand(words) {
        const size = words.findIndex((word) => FONT_SIZE.test(word));
        const [before, after] = [words.slice(0, size), words.slice(size + 1).join(" ")];
        const family = after.replace(/^\/ ?\S+ /, "") || undefined;
        return [words[size]?.split("/")[0], first(before, /^(italic|oblique)$/), first(before, /^(bold|\d+$)/), family];
      },
    },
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
