import type { BidiClient } from "../bidi/client.ts";
import { Browser, type Setup } from "../core/browser.ts";
import type { BrowserKind } from "../core/types.ts";
import { inputDevices } from "../input/devices.ts";
import { promptsDeclaration } from "../prompts/answering.ts";
import { ChromiumDelegate } from "../vendors/chromium/delegate.ts";
import { FirefoxDelegate } from "../vendors/firefox/delegate.ts";
import { assertNewEnough } from "./versions.ts";

/** Gives a connected browser the parts that the core only declares. */
export function assemble(
  kind: BrowserKind,
  client: BidiClient,
  setup: Omit<Setup, "delegate" | "inputDevices">,
): Promise<Browser> {
  const delegate = kind === "firefox" ? new FirefoxDelegate() : new ChromiumDelegate();
  // In a person's own browser, its prompts are theirs to answer.
  const preload = setup.origin === "attached" ? undefined : promptsDeclaration(setup.headed === true);
  return Browser.over(client, {
    ...setup,
    delegate,
    inputDevices,
    preload,
    check: ({ version }) => assertNewEnough(kind, version),
  });
}
