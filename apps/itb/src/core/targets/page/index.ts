export * from "./aiming.ts";
export * from "./covers.ts";
export * from "./locating.ts";
export { endPress, pressLands } from "./pressing.ts";
export * from "./scrolling.ts";
export * from "./texts.ts";
export * from "./widgets.ts";
