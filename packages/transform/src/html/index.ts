export { LIMITS } from "./input/limits.ts";
export type { ReadResource } from "./input/resources.ts";
export type { HtmlOptions } from "./input/unpack.ts";
export { type OpenPage, openHtml, snapshotHtml, styleLayout, type UnpackedPage, unpackHtml } from "./open.ts";
