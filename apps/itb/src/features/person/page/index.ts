export * from "./asking.ts";
export * from "./login.ts";
