export * from "./sorting.ts";
