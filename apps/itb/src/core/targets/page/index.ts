export * from "./aiming.ts";
export * from "./locating.ts";
export { endPress, pressLands } from "./pressing.ts";
export * from "./scrolling.ts";
export * from "./widgets.ts";
