export * from "./landing.ts";
export * from "./sorting.ts";
export * from "./stops.ts";
export * from "./wheel.ts";
