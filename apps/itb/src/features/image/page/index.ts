export * from "./retouch.ts";
export * from "./tiles.ts";
