export * from "./retouch.ts";
