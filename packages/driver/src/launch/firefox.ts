import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { nativeTransport, webSocketChannel } from "../bidi/channels.ts";
import type { BidiTransport } from "../bidi/client.ts";
import { KEPT_BODY_BYTES } from "../network/exchange.ts";
import { endpointOf } from "../network/upstream.ts";
import type { BrowserProcess } from "./process.ts";
import type { LaunchSettings } from "./settings.ts";

type Preferences = Record<string, string | number | boolean>;

const ALWAYS: Preferences = {
  // What is typed and sent must not reach the disk.
  "browser.formfill.enable": false,
  "places.history.enabled": false,
  "browser.cache.disk.enable": false,
  "browser.sessionstore.privacy_level": 2,
  "signon.rememberSignons": false,
  // Under automation Firefox would let any local page read every file of the user's.
  "security.fileuri.strict_origin_policy": true,
  // A page restored from this cache fires no load event, and has lost our sandbox.
  "browser.sessionhistory.max_total_viewers": 0,
  "remote.network.maxTotalDataSize": KEPT_BODY_BYTES,
  "ui.primaryPointerCapabilities": 6,
  "ui.allPointerCapabilities": 6,
  "ui.useOverlayScrollbars": 1,
  // Its question before a form is sent again cannot be answered.
  "dom.confirm_repost.testing.always_accept": true,
  "general.smoothScroll": false,
  "dom.disable_open_during_load": false,
  "dom.min_background_timeout_value": 0,
  "dom.timeout.enable_budget_timer_throttling": false,
  "dom.security.https_first": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.startup.page": 0,
  "browser.shell.checkDefaultBrowser": false,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.newtab.preload": false,
  // Else each discarded context would leave its window behind.
  "browser.tabs.closeWindowWithLastTab": true,
  "browser.download.alwaysOpenPanel": false,
  "browser.download.always_ask_before_handling_new_types": false,
  "browser.translations.enable": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** Always written in full, for a lasting profile would else keep the last run's values. */
function proxyPreferences(proxy: URL | undefined): Preferences {
  const isOn = proxy !== undefined;
  const server = proxy && endpointOf(proxy);
  const servers = ["http", "ssl"].flatMap((scheme) => [
    [`network.proxy.${scheme}`, server?.host ?? ""],
    [`network.proxy.${scheme}_port`, server?.port ?? 0],
  ]);
  return {
    ...Object.fromEntries(servers),
    // 1 is these servers, 5 the system's.
    "network.proxy.type": isOn ? 1 : 5,
    "network.proxy.no_proxies_on": "",
    "network.proxy.allow_hijacking_localhost": isOn,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disablePrefetch": isOn,
    // WebRTC and HTTP/3 use UDP, which passes a proxy by.
    "media.peerconnection.ice.proxy_only": isOn,
    "network.http.http3.enable": !isOn,
  };
}

/** Writes the profile's preferences, and returns the command line. */
export function prepareFirefox({ profile, headed, proxy, scripts }: LaunchSettings): string[] {
  const preferences = { ...ALWAYS, ...proxyPreferences(proxy), "javascript.enabled": scripts };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const mode = headed ? [] : ["--headless"];
  return [...mode, "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
}

export async function connectToFirefox(process: BrowserProcess): Promise<BidiTransport> {
  const address = await process.printed(/WebDriver BiDi listening on (ws:\/\/\S+)\s/);
  return nativeTransport(await webSocketChannel(`${address}/session`));
}
