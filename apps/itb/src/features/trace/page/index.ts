export { blackOut, textRunsInView } from "./masking.ts";
