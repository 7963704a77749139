// The page bundle. Each function that it exports can be called through `View.call`; the compiler refuses a name twice.
import { serve } from "./core/page/bundle.ts";
import * as functions from "./page-entry.ts";

export * from "./core/brief/page/index.ts";
export * from "./core/page/index.ts";
export * from "./core/snapshot/page/index.ts";
export * from "./core/targets/page/index.ts";
export * from "./features/clipboard/page/index.ts";
export * from "./features/extract/page/index.ts";
export * from "./features/files/page/index.ts";
export * from "./features/flows/page/index.ts";
export * from "./features/forms/page/index.ts";
export * from "./features/image/page/index.ts";
export * from "./features/navigation/page/index.ts";
export * from "./features/person/page/index.ts";
export * from "./features/pointer/page/index.ts";
export * from "./features/rules/page/index.ts";
export * from "./features/snapshot/page/index.ts";
export * from "./features/state/page/index.ts";
export * from "./features/trace/page/index.ts";
export * from "./features/window/page/index.ts";

type Functions = typeof functions;

declare module "./core/page/bundle.ts" {
  interface PageFunctions extends Functions {}
}

serve(functions);
