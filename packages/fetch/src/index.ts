export type { Metadata, Omission, OptionalPart } from "./content.ts";
export { FetchError, type FetchErrorCode, type FetchErrorReason } from "./errors.ts";
export type { HostHeader } from "./http/headers.ts";
export type { Passage } from "./markdown/render.ts";
export { fetchPage } from "./retrieval/fetch.ts";
export { readBytes, readLocalFile } from "./retrieval/file.ts";
export type { BrowserFallback, FetchOptions, FileOptions } from "./retrieval/options.ts";
export type { FetchReport } from "./retrieval/report.ts";
