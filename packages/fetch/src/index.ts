export type { Metadata, Omission, OptionalPart } from "./content.ts";
export { FetchError, type FetchErrorCode } from "./errors.ts";
export { type FetchReport, fetchPage } from "./fetch.ts";
export type { Passage } from "./markdown/render.ts";
export type { BrowserFallback, FetchOptions } from "./options.ts";
