import type { Part } from "./part.ts";

const set = (names: string): ReadonlySet<string> => new Set(names.split(" "));

export const NEVER_DRAWN = /* @__PURE__ */ set(
  "head script style template link meta title base datalist source track param noembed noframes " +
    "defs symbol desc metadata clipPath mask marker pattern filter linearGradient radialGradient annotation",
);
export const FRAMES = /* @__PURE__ */ set("iframe frame");
export const MEDIA = /* @__PURE__ */ set("img video audio canvas");
export const FIELDS = /* @__PURE__ */ set("input textarea select");
export const SVG_SHAPES = /* @__PURE__ */ set("path circle ellipse rect line polyline polygon use image");
const CHILDLESS = /* @__PURE__ */ set("br wbr embed progress meter");

/** Its children are not drawn as content. */
export function isLeaf({ tag }: Part): boolean {
  return MEDIA.has(tag) || FIELDS.has(tag) || SVG_SHAPES.has(tag) || FRAMES.has(tag) || CHILDLESS.has(tag);
}

export function isSvg({ element }: Part): boolean {
  return element.namespaceURI === "http://www.w3.org/2000/svg";
}

export function isDialog({ tag, role }: Part): boolean {
  return tag === "dialog" || role === "dialog" || role === "alertdialog";
}

export { set as tagSet };
