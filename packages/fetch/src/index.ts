export { FetchError, type FetchErrorCode } from "./errors.ts";
