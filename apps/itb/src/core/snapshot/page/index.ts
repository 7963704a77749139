export * from "./capture.ts";
export * from "./closed-roots.ts";
