export * from "./aliases.ts";
export * from "./places.ts";
