export * from "./touch.ts";
