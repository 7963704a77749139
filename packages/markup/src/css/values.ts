import { cssString } from "./css-tree.ts";
import { DEFAULT_FONT_SIZE, toPixels } from "./lengths.ts";
import { splitValue } from "./syntax.ts";

const LENGTH = /^((min-|max-)?(width|height)|left|top|right|bottom|text-indent|(padding|margin)-.*|.*stroke-width)$/;
const PLAIN_COLORS = new Map([
  ["transparent", "#0000"],
  ["white", "#fff"],
  ["black", "#000"],
]);
const SHORT_DISPLAYS = new Map([
  ["block flow", "block"],
  ["inline flow", "inline"],
  ["inline flow-root", "inline-block"],
  ["block flow-root", "flow-root"],
  ["-webkit-flex", "flex"],
  ["-webkit-inline-flex", "inline-flex"],
]);

function color(written: string): string {
  const value = /^light-dark\((.*)\)$/.test(written) ? (splitValue(written.slice(11, -1), ",")[0] ?? "") : written;
  const hex = /^#([0-9a-f]+)$/.exec(PLAIN_COLORS.get(value) ?? value)?.[1];
  const pairs = (hex && hex.length < 5 ? hex.replace(/./g, "$&$&") : hex)?.match(/../g);
  if (!pairs) return value;
  const [red, green, blue, alpha = 255] = pairs.map((pair) => Number.parseInt(pair, 16));
  return alpha === 255 ? `rgb(${red}, ${green}, ${blue})` : `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
}

function clip(value: string, fontSize: () => number): string {
  const edges = /^rect\((.*)\)$/s
    .exec(value)?.[1]
    ?.trim()
    .split(/[\s,]+/);
  return edges ? `rect(${edges.map((edge) => length(edge, fontSize)).join(", ")})` : value;
}

function length(value: string, fontSize: () => number): string {
  const pixels = value === "0%" ? 0 : toPixels(value, fontSize);
  return pixels === undefined ? value : `${pixels}px`;
}

/** Writes a value as `getComputedStyle` does, as far as that takes no layout. For `font-size`, give the parent's size. */
export function computeValue(property: string, value: string, fontSize: () => number): string {
  if (LENGTH.test(property)) return length(value, fontSize);
  if (property.endsWith("color")) return color(value);
  if (property === "font-weight") return value.replace(/^bold(er)?$/, "700").replace(/^(normal|lighter)$/, "400");
  if (property === "clip") return clip(value, fontSize);
  if (property === "display")
    return SHORT_DISPLAYS.get(value) ?? value.replace(/^block /, "").replace(/^inline /, "inline-");
  const share = /^[\d.]+%$/.test(value) ? Number.parseFloat(value) / 100 : undefined;
  if (property === "font-size")
    return `${share === undefined ? (toPixels(value, fontSize) ?? DEFAULT_FONT_SIZE) : share * fontSize()}px`;
  if (property !== "opacity") return value;
  const opacity = share ?? Number(value);
  return String(Number.isNaN(opacity) ? 1 : Math.min(1, Math.max(0, opacity)));
}

/** What `display` becomes on a box that floats, is out of the flow, or is an item of a flex or grid box. */
export function blockify(display: string): string {
  if (/^inline-(flex|grid|table)$/.test(display)) return display.slice("inline-".length);
  return /^(inline|table-|ruby)/.test(display) ? "block" : display;
}

/** `content`, with its `attr()` filled in and its strings in double quotes. */
export function computeContent(value: string, element: Element): string {
  if (!/["'(]/.test(value)) return value.toLowerCase();
  const parts = splitValue(value.replace(/("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/gs, " $1 "), " ").map((part) => {
    const attribute = /^attr\(\s*([\w-]+)/i.exec(part)?.[1];
    if (attribute) return cssString.encode(element.getAttribute(attribute.toLowerCase()) ?? "");
    return /^["']/.test(part) ? cssString.encode(cssString.decode(part)) : part;
  });
  return parts.join(" ");
}
