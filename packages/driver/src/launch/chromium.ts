import type { Readable, Writable } from "node:stream";
import { pipeChannel } from "../bidi/channels.ts";
import type { BidiTransport } from "../bidi/client.ts";
import { endpointOf } from "../network/upstream.ts";
import { platform } from "./platform.ts";
import type { BrowserProcess } from "./process.ts";
import type { LaunchSettings } from "./settings.ts";

const UNWANTED_FEATURES = [
  // A page restored from this cache fires no load event.
  "BackForwardCache",
  "AutofillServerCommunication",
  // It holds our look at the page back until the frame after each click.
  "DeferRendererTasksAfterInput",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  // A new frame host for each document of a site adds a fifth to a small navigation.
  "RenderDocument",
  "Translate",
  // Each of these keeps a renderer process for a part of the window that no one sees.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIReloadButton",
  "InitialWebUI",
  "PreloadTopChromeWebUI",
];

const ALWAYS = [
  "--remote-debugging-pipe",
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-auto-reload",
  "--disable-breakpad",
  "--disable-default-apps",
  "--disable-component-extensions-with-background-pages",
  "--disable-client-side-phishing-detection",
  "--disable-domain-reliability",
  "--disable-search-engine-choice-screen",
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  "--disable-ipc-flooding-protection",
  "--disable-hang-monitor",
  "--disable-popup-blocking",
  "--disable-prompt-on-repost",
  "--disable-smooth-scrolling",
  "--allow-pre-commit-input",
  "--force-color-profile=srgb",
  "--hide-crash-restore-bubble",
  // A picture leaves scroll bars out, so the layout must too.
  "--hide-scrollbars",
  "--password-store=basic",
  "--use-mock-keychain",
  `--disable-features=${UNWANTED_FEATURES.join(",")}`,
];

/** Headless Chromium would otherwise tell pages that there is no mouse. */
const WITH_MOUSE = "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4";

export function chromiumArguments({ profile, headed, proxy, sandbox, hasExtensions }: LaunchSettings): string[] {
  const args = [...ALWAYS, `--user-data-dir=${profile}`];
  if (!headed) args.push("--headless", "--mute-audio", "--disable-gpu", `--blink-settings=${WITH_MOUSE}`);
  // That saves a process, and a hop for each request.
  if (!platform().sandboxesNetwork) args.push("--enable-features=NetworkServiceInProcess2");
  // As root, Chromium does not start with its sandbox.
  if (!sandbox || process.getuid?.() === 0) args.push("--no-sandbox");
  if (hasExtensions) args.push("--enable-unsafe-extension-debugging");
  if (proxy) {
    args.push(`--proxy-server=${proxy.protocol}//${proxy.host}`, "--proxy-bypass-list=<-loopback>", "--disable-quic");
    args.push("--webrtc-ip-handling-policy=disable_non_proxied_udp");
    // The proxy resolves names; a look-up by the browser, as for a STUN server, would carry a name out.
    args.push(`--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${endpointOf(proxy).host}`);
  }
  return args;
}

export async function connectToChromium({ child }: BrowserProcess): Promise<BidiTransport> {
  const channel = pipeChannel(child.stdio[3] as Writable, child.stdio[4] as Readable);
  // Loaded only now, while the browser starts.
  const { mapperTransport } = await import("../vendors/chromium/mapper.ts");
  return mapperTransport(channel);
}
