export * from "../saved/envelope.ts";
