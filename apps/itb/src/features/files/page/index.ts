export * from "./fetching.ts";
