export * from "./closing.ts";
export * from "./editors.ts";
export * from "./finding.ts";
export * from "./holding.ts";
export { hasHiddenRows, noteShown } from "./lists.ts";
export * from "./sliders.ts";
export * from "./ticks.ts";
