import type { Browser } from "../../core/browser.ts";
import type { BrowserDelegate } from "../../core/delegate.ts";
import type { Download } from "../../core/downloads.ts";
import type { Frame } from "../../core/frame.ts";
import type { Tab } from "../../core/tab.ts";
import type { ColorScheme } from "../../core/types.ts";
import type { UserContext } from "../../core/user-context.ts";
import type { CookieStore } from "../../network/cookies.ts";
import { type BodyPart, KEPT_BODY_BYTES, LARGEST_BODY_BYTES } from "../../network/exchange.ts";
import { chromiumCookies, scopeOf } from "./cookies.ts";
import { openGate } from "./request-gate.ts";

function showIn(frame: Frame, scheme: ColorScheme | undefined): Promise<unknown> {
  const features = [{ name: "prefers-color-scheme", value: scheme ?? "" }];
  return frame.devTools("Emulation.setEmulatedMedia", { features });
}

export class ChromiumDelegate implements BrowserDelegate {
  readonly kind = "chromium";
  readonly hasDevTools = true;
  readonly emulatesTouch = true;
  readonly routesInputToFrames = true;
  readonly carriesDrags = true;

  prepareBrowser(browser: Browser): Promise<unknown> {
    return browser.cdp.on("Inspector.targetCrashed", (_, session) => {
      for (const tab of browser.tabs) void tab.noteCrashOf(session);
    });
  }

  async prepareContext(context: UserContext): Promise<void> {
    const { client, setup } = context.browser;
    context.ownListeners.add((event) => {
      const scheme = context.emulation.colorScheme;
      // A frame that has moved to another process has lost it.
      if (scheme && event.kind === "frame_navigation")
        for (const frame of event.tab.frames.values())
          if (frame.url === event.url) showIn(frame, scheme).catch(() => {});
    });
    if (!setup.scripts) await client.emulationSetScriptingEnabled({ enabled: false, userContexts: [context.id] });
  }

  prepareTab(tab: Tab): Promise<unknown> {
    const scheme = tab.context.emulation.colorScheme;
    // Bodies then lie outside the page's process, where they outlast a navigation.
    const limits = { maxTotalBufferSize: KEPT_BODY_BYTES, maxResourceBufferSize: LARGEST_BODY_BYTES };
    return Promise.allSettled([
      tab.devTools("Network.configureDurableMessages", limits),
      scheme && showIn(tab.top, scheme),
    ]);
  }

  placeOfNewTab(): object {
    return {};
  }

  wakeInBackground(tab: Tab): Promise<unknown> {
    return tab.devTools("Emulation.setFocusEmulationEnabled", { enabled: true });
  }

  async openGate(browser: Browser): Promise<boolean> {
    // A remote browser's mapper is not ours.
    if (browser.origin === "remote") return false;
    await openGate(browser);
    return true;
  }

  stopLoading(tab: Tab): Promise<unknown> {
    return tab.devTools("Page.stopLoading");
  }

  bypassServiceWorkers(tab: Tab): Promise<unknown> {
    return tab.devTools("Network.setBypassServiceWorker", { bypass: true });
  }

  /** Under their own names, downloads that begin at one moment would overwrite each other. */
  saveDownloadsIn(context: UserContext, downloadPath: string | undefined): Promise<unknown> {
    const behavior = downloadPath ? "allowAndName" : "default";
    return context.browser.devTools("Browser.setDownloadBehavior", {
      ...scopeOf(context),
      behavior,
      downloadPath,
      eventsEnabled: true,
    });
  }

  cancelDownload(context: UserContext, { id }: Download): Promise<unknown> {
    return context.browser.devTools("Browser.cancelDownload", { guid: id, ...scopeOf(context) });
  }

  /** The mapper's own collector would keep a record of every request for ever. */
  async readBody(frame: Frame, requestId: string, part: BodyPart): Promise<Uint8Array> {
    type Kept = { body?: string; postData?: string; base64Encoded?: boolean };
    const method = part === "request" ? "Network.getRequestPostData" : "Network.getResponseBody";
    const ask = (where: Frame): Promise<Kept> => where.devTools(method, { requestId });
    // A frame's document was asked for by its parent's process.
    const { body, postData, base64Encoded } = await ask(frame).catch(() => ask(frame.parent ?? frame));
    return Buffer.from(body ?? postData ?? "", base64Encoded ? "base64" : "utf8");
  }

  cookieStore(context: UserContext): CookieStore {
    return chromiumCookies(context);
  }

  setColorScheme({ tabs }: UserContext, scheme: ColorScheme | undefined): Promise<unknown> {
    const frames = tabs
      .filter((tab) => !tab.obstacle && tab.health === "well")
      .flatMap((tab) => [...tab.frames.values()]);
    return Promise.allSettled(frames.map((frame) => showIn(frame, scheme)));
  }

  async setPermissions(context: UserContext, names: string[]): Promise<void> {
    const scope = scopeOf(context);
    await context.browser.devTools("Browser.resetPermissions", scope);
    for (const name of names)
      await context.browser.devTools("Browser.setPermission", { ...scope, permission: { name }, setting: "granted" });
  }
}
