import { type Resources, resourcesFrom } from "@itb/markup";
import { DEFAULT_MAX_BYTES, type Limits } from "../limits.ts";
import type { Client } from "./client.ts";

/** A slow style sheet is given up on, so that the page itself can still be read. */
const SHEET_SECONDS = 5;
const MAX_SHEETS = 40;

/** The style sheets of one page. Together they may be twice as large as it. */
export function sheetsFrom(client: Client, limits: Limits): Resources {
  let [requests, bytes] = [0, 0];
  const end = performance.now() + (limits.secondsLeft / 2) * 1000;
  return resourcesFrom(async (url) => {
    const seconds = Math.min(SHEET_SECONDS, limits.secondsLeft / 3, (end - performance.now()) / 1000);
    if (++requests > MAX_SHEETS || seconds <= 0) return undefined;
    const sheetLimits = limits.within(seconds);
    try {
      const sheet = await client.get(url, sheetLimits);
      bytes += sheet.body.length;
      limits.checkSize(bytes / 2, "The style sheets", DEFAULT_MAX_BYTES.text);
      return sheet.status < 300
        ? { url: sheet.url.href, bytes: sheet.body, contentType: sheet.contentType }
        : undefined;
    } catch {
      return undefined;
    } finally {
      sheetLimits.release();
    }
  });
}
