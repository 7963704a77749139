import { within } from "../common/time.ts";
import type { Tab } from "./tab.ts";
import type { Size } from "./types.ts";

const RESIZE_LIMIT_MS = 2000;

async function resize({ client, id: context }: Tab, size: Size): Promise<void> {
  const { contexts } = await client.browsingContextGetTree({ root: context, maxDepth: 0 });
  const clientWindow = contexts[0]?.clientWindow;
  await Promise.all([
    client.browsingContextSetViewport({ context, viewport: null }),
    client.raw("browser.setClientWindowState", { clientWindow, state: "normal", ...size }),
  ]);
}

/** Sizes the tab's own window, as far as the browser and the desktop allow. */
export async function resizeWindow(tab: Tab, size: Size): Promise<void> {
  await within(RESIZE_LIMIT_MS, resize(tab, size)).catch(() => {});
}
