import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserFallback } from "@itb/fetch";
import * as z from "zod";
import { type Ask, inOwnSession } from "../../client/own-session.ts";
import { asItbError } from "../../protocol/errors.ts";
import type { Rules } from "../../protocol/messages.ts";
import type { Call } from "../../spec/command.ts";
import { openOptions } from "../../spec/session-options.ts";

/** Seconds for a page's scripts to come up with its content, and for a site's check of the browser. */
const CONTENT_LIMIT_S = 5;
const PAUSE_MS = 200;
/** Characters of text that are more than a spinner's. */
const ENOUGH_TEXT = 40;

/** Reads a page in a session of its own, which reaches only what `rules` allow and no file. */
export function browserFallback(outer: Call, rules: Rules, launchOptions: object = {}): BrowserFallback {
  return async ({ url, selector, timeout, signal }) => {
    const downloads = mkdtempSync(join(tmpdir(), "itb-fetch-"));
    const call = { ...outer, signal, brief: false, rules: { ...rules, roots: [], downloads } };
    const options = { ...z.object(openOptions).parse({ timeout }), ...launchOptions };
    return inOwnSession(call, options, async (ask) => {
      await ask("navigate", { url, timeout });
      await awaitContent(ask, selector, Math.min(CONTENT_LIMIT_S, timeout / 3));
      const { content } = await ask("read", { format: "html", selector });
      const { snapshot } = await ask("screenshot", { format: "json", no_wait_stable: true });
      const root = (snapshot as { attributes: { url: string; title?: string; http_status?: number } }).attributes;
      return { url: root.url, title: root.title ?? "", status: root.http_status, html: String(content) };
    }).finally(() => rmSync(downloads, { recursive: true, force: true }));
  };
}

/** Until the page shows real text; or little text, but the same for a second; or the time is up. */
async function awaitContent(ask: Ask, selector: string | undefined, seconds: number): Promise<void> {
  let last = { text: "", since: Date.now() };
  for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
    let text = "";
    try {
      text = String((await ask("read", { format: "text", selector, max_chars: 1000 })).content);
    } catch (error) {
      const { code } = asItbError(error);
      if (code === "dialog_open") await ask("dialog", { action: "dismiss" });
      else if (code !== "not_found" && code !== "stale") throw error;
    }
    if (text !== last.text) last = { text, since: Date.now() };
    const isWaiting =
      !text || (text.length < 500 && /loading|please wait|just a moment|checking your browser/i.test(text));
    if (!isWaiting && (text.length >= ENOUGH_TEXT || Date.now() - last.since >= 1000)) return;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
