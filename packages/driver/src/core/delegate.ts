import type { CookieStore } from "../network/cookies.ts";
import type { BodyPart } from "../network/exchange.ts";
import type { Browser } from "./browser.ts";
import type { Download } from "./downloads.ts";
import type { Frame } from "./frame.ts";
import type { Tab } from "./tab.ts";
import type { BrowserKind, ColorScheme } from "./types.ts";
import type { UserContext } from "./user-context.ts";

/** All that one make of browser does in its own way. The rest of the driver speaks standard BiDi. */
export interface BrowserDelegate {
  readonly kind: BrowserKind;
  readonly hasDevTools: boolean;
  readonly emulatesTouch: boolean;
  /** Whether input that is sent to a tab reaches its cross-origin frames. */
  readonly routesInputToFrames: boolean;
  /** Whether an HTML drag goes on by itself once the pointer has begun it. */
  readonly carriesDrags: boolean;
  prepareBrowser(browser: Browser): Promise<unknown>;
  prepareContext(context: UserContext): Promise<unknown>;
  /** Called as a tab appears, which may be before its first request. */
  prepareTab(tab: Tab): Promise<unknown>;
  /** What `browsingContext.create` needs beside the type. */
  placeOfNewTab(context: UserContext): { referenceContext?: string; background?: boolean };
  /** Lets a tab work as if it were in front, without bringing it there. */
  wakeInBackground(tab: Tab): Promise<unknown>;
  /** Has every request shown to its context's `guards`. False where BiDi's interception must do it. */
  openGate?(browser: Browser): Promise<boolean>;
  stopLoading(tab: Tab): Promise<unknown>;
  bypassServiceWorkers(tab: Tab): Promise<unknown>;
  /** Without a folder, the browser saves where it would. */
  saveDownloadsIn(context: UserContext, folder: string | undefined): Promise<unknown>;
  cancelDownload(context: UserContext, download: Download): Promise<unknown>;
  readBody(frame: Frame, request: string, part: BodyPart): Promise<Uint8Array>;
  cookieStore(context: UserContext): CookieStore;
  setColorScheme(context: UserContext, scheme: ColorScheme | undefined): Promise<unknown>;
  /** Grants these to every origin, in place of those that were granted before. */
  setPermissions(context: UserContext, names: string[]): Promise<unknown>;
}
