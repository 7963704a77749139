export * from "./save.ts";
export * from "./search.ts";
