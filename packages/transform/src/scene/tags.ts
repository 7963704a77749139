import type { Part } from "./part.ts";

const set = (names: string): ReadonlySet<string> => new Set(names.split(" "));

export const NEVER_DRAWN = /* @__PURE__ */ set(
  "area head script style template link meta title base datalist source track param noembed noframes " +
    "defs symbol desc metadata clipPath mask marker pattern filter linearGradient radialGradient annotation",
);
export const FRAMES = /* @__PURE__ */ set("iframe frame");
export const MEDIA = /* @__PURE__ */ set("img video audio canvas");
export const FIELDS = /* @__PURE__ */ set("input textarea select");
export const SVG_SHAPES = /* @__PURE__ */ set("path circle ellipse rect line polyline polygon use image");
const CHILDLESS = /* @__PURE__ */ set("br wbr embed progress meter");

export const LEAVES: ReadonlySet<string> = new Set([...MEDIA, ...FIELDS, ...SVG_SHAPES, ...FRAMES, ...CHILDLESS]);

export function isDialog({ tag, role }: Part): boolean {
  return tag === "dialog" || role === "dialog" || role === "alertdialog";
}

export { set as tagSet };
