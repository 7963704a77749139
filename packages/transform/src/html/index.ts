export { type HtmlOptions, LIMITS, type ReadResource } from "@itb/markup";
export { type OpenPage, openHtml, snapshotHtml, styleLayout, type UnpackedPage, unpackHtml } from "./open.ts";
