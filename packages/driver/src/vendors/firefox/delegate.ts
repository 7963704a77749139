import { bytesOf } from "../../bidi/bytes.ts";
import { DriverError } from "../../common/error.ts";
import { sleep } from "../../common/time.ts";
import type { Browser } from "../../core/browser.ts";
import type { BrowserDelegate } from "../../core/delegate.ts";
import type { Download } from "../../core/downloads.ts";
import { evaluate } from "../../core/evaluate.ts";
import type { Frame } from "../../core/frame.ts";
import { driverScript } from "../../core/page-script.ts";
import type { Tab } from "../../core/tab.ts";
import type { ColorScheme } from "../../core/types.ts";
import type { UserContext } from "../../core/user-context.ts";
import type { CookieStore } from "../../network/cookies.ts";
import { type BodyPart, LARGEST_BODY_BYTES } from "../../network/exchange.ts";
import { firefoxCookies } from "./cookies.ts";
import { runAsExtension } from "./extension.ts";
import { Grants } from "./grants.ts";

const EXTENSION_LIMIT_MS = 5000;

export class FirefoxDelegate implements BrowserDelegate {
  readonly kind = "firefox";
  readonly hasDevTools = false;
  readonly emulatesTouch = false;
  readonly routesInputToFrames = false;
  readonly carriesDrags = false;
  readonly #grants = new WeakMap<UserContext, Grants>();
  #changingScheme: Promise<void> = Promise.resolve();
  #scheme: { value: ColorScheme; remove(): Promise<unknown> } | undefined;

  prepareBrowser(browser: Browser): Promise<unknown> {
    const collector = { dataTypes: ["request", "response"], maxEncodedDataSize: LARGEST_BODY_BYTES };
    // Older versions keep no bodies.
    return browser.send("network.addDataCollector", collector).catch(() => {});
  }

  async prepareContext(): Promise<void> {}

  async prepareTab(): Promise<void> {}

  /** For a tab in front, Firefox waits until the old one knows that it is hidden, which a frozen one never does. */
  placeOfNewTab({ tabs }: UserContext): { referenceContext?: string; background: boolean } {
    return { referenceContext: tabs[0]?.id, background: true };
  }

  async wakeInBackground(): Promise<void> {}

  stopLoading(tab: Tab): Promise<unknown> {
    return tab.top.call(driverScript, "stopLoading");
  }

  async bypassServiceWorkers(): Promise<void> {}

  saveDownloadsIn({ browser, id }: UserContext, destinationFolder: string | undefined): Promise<unknown> {
    const downloadBehavior = destinationFolder ? ({ type: "allowed", destinationFolder } as const) : null;
    return browser.client.browserSetDownloadBehavior({ downloadBehavior, userContexts: [id] });
  }

  async cancelDownload(context: UserContext, download: Download): Promise<void> {
    const [url, folder] = [download.url, context.staging ?? ""].map((text) => JSON.stringify(text));
    const script = `browser.downloads.search({ state: "in_progress" }).then((all) => {
      for (const { id, url, filename } of all)
        if (url === ${url} && filename.startsWith(${folder})) browser.downloads.cancel(id);
    })`;
    const remove = await runAsExtension(context.browser, ["downloads"], script);
    await context.changes.until(() => !context.downloads.runningSince(0).includes(download), EXTENSION_LIMIT_MS);
    await remove();
  }

  async readBody({ tab }: Frame, request: string, dataType: BodyPart): Promise<Uint8Array> {
    type Kept = { bytes: Parameters<typeof bytesOf>[0] };
    return bytesOf((await tab.client.raw<Kept>("network.getData", { request, dataType })).bytes);
  }

  cookieStore(context: UserContext): CookieStore {
    return firefoxCookies(context);
  }

  /** Firefox has one scheme for all its windows. */
  setColorScheme(context: UserContext, value: ColorScheme | undefined): Promise<void> {
    const changed = this.#changingScheme.then(() => this.#changeScheme(context, value));
    this.#changingScheme = changed.catch(() => {});
    return changed;
  }

  async #changeScheme(context: UserContext, value: ColorScheme | undefined): Promise<void> {
    const { browser } = context;
    if (value === this.#scheme?.value) return;
    const isInUse = (other: UserContext): boolean =>
      other !== context && other.tabs.some(({ url }) => url !== "about:blank");
    if (browser.origin === "attached" || browser.contexts.some(isInUse)) {
      const message = "Firefox has one color scheme for all its windows, and this browser is shared.";
      throw new DriverError("unsupported", message, "Use a browser of its own, or Chromium.");
    }
    await this.#scheme?.remove();
    this.#scheme = undefined;
    if (!value) return;
    const script = `browser.browserSettings.overrideContentColorScheme.set({ value: "${value}" })`;
    this.#scheme = { value, remove: await runAsExtension(browser, ["browserSettings"], script) };
    const tab = context.tabs.find((each) => !each.obstacle && each.health === "well");
    const holds = `matchMedia("(prefers-color-scheme: ${value})").matches`;
    for (const end = Date.now() + EXTENSION_LIMIT_MS; tab && Date.now() < end; await sleep(20))
      if (await evaluate(tab.top, holds).catch(() => true)) return;
  }

  setPermissions(context: UserContext, names: string[]): Promise<unknown> {
    const grants = this.#grants.get(context) ?? new Grants(context);
    this.#grants.set(context, grants);
    return grants.replace(names);
  }
}
