import type { DriverPageApi } from "../page/entry.ts";
import { source } from "./page-script.generated.ts";

/** A bundle that calls `expose(name, api)` of `@itb/driver/page`. It is installed once a document, in a sandbox. */
export interface PageScript<Api> {
  name: string;
  source: string;
  /** Never set; it carries the type. */
  api?: Api;
}

export const SANDBOX = "itb";
export const NOTICE_CHANNEL = "itb-notices";

export const driverScript: PageScript<DriverPageApi> = { name: "driver", source };

/** Runs before the page's own scripts, so that no change or announcement is missed. */
export const preloadDeclaration = `(send)=>{globalThis[Symbol.for("itb.send")]=send;${source}}`;
