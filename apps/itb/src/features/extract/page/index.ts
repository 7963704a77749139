export * from "../../../core/lists/page/index.ts";
