export * from "./pressed.ts";
