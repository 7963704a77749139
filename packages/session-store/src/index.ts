export { StoreError, type StoreErrorCode } from "./error.ts";
export type { SessionRecord } from "./lookup.ts";
export { makePrivateFolder, writePrivateFile } from "./private-files.ts";
export { isAlive } from "./process.ts";
export { type NewRecord, SessionStore } from "./store.ts";
