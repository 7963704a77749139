import { randomUUID } from "node:crypto";
import type { Browser } from "../../core/browser.ts";

/**
 * Runs a script as a temporary extension, which reaches what BiDi does not without opening Firefox's own insides to
 * the session. Resolves to the function that removes it; the script may still be running then.
 */
export async function runAsExtension(
  browser: Browser,
  permissions: string[],
  script: string,
): Promise<() => Promise<unknown>> {
  const { strToU8, zipSync } = await import("fflate");
  const manifest = {
    manifest_version: 2,
    name: "ITB",
    version: "1",
    permissions,
    background: { scripts: ["run.js"] },
    browser_specific_settings: { gecko: { id: `{${randomUUID()}}` } },
  };
  const zip = zipSync({ "manifest.json": strToU8(JSON.stringify(manifest)), "run.js": strToU8(script) });
  const extensionData = { type: "base64", value: Buffer.from(zip).toString("base64") };
  const installed = await browser.client.raw<object>("webExtension.install", { extensionData });
  return () => browser.send("webExtension.uninstall", installed).catch(() => {});
}
