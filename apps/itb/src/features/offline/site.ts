import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { type UnpackedPage, unpackHtml } from "@itb/transform/html";
import { Aliases } from "./aliases.ts";

/** A proxy that answers from a saved page and its parts, and connects to nothing. */
export interface OfflineSite {
  proxy: string;
  /** Where the browser finds the page. */
  url: string;
  aliases: Aliases;
  close(): void;
}

interface Answer {
  body: string | Uint8Array;
  type: string;
}

/** Stands for the address of a page that came through a pipe. */
export const NO_ADDRESS = "thismessage:/";
/** The sandbox stops scripts, forms and `meta` refreshes. */
const HEADERS = { "content-security-policy": "sandbox allow-same-origin", "access-control-allow-origin": "*" };

async function answer(
  page: UnpackedPage,
  aliases: Aliases,
  { url = "", headers }: IncomingMessage,
): Promise<Answer | undefined> {
  const restored = aliases.restore(url);
  if (restored === url) return undefined;
  const base = new URL(page.url || NO_ADDRESS);
  const wanted = new URL(restored, base);
  const asHtml = (html: string): Answer => ({ body: aliases.inHtml(html), type: "text/html; charset=utf-8" });
  if (wanted.href === base.href) return asHtml(page.html);
  const part = await page.read(wanted);
  if (!part) return undefined;
  if (headers.accept?.startsWith("text/html")) return asHtml(unpackHtml(part.bytes, { url: wanted.href }).html);
  if (headers.accept?.startsWith("text/css")) {
    // One character for each byte, so that the sheet stays in its own encoding.
    return { body: Buffer.from(aliases.inCss(Buffer.from(part.bytes).toString("latin1")), "latin1"), type: "text/css" };
  }
  return {
    body: part.bytes,
    type: part.contentType ?? (/\.svg$/i.test(wanted.pathname) ? "image/svg+xml" : "application/octet-stream"),
  };
}

export async function serveOffline(page: UnpackedPage): Promise<OfflineSite> {
  const aliases = new Aliases();
  const server = createServer(async (request, response) => {
    const found = await answer(page, aliases, request).catch(() => undefined);
    response
      .writeHead(found ? 200 : 404, { ...HEADERS, "content-type": found?.type ?? "text/html" })
      .end(found?.body ?? " ");
  });
  server.on("connect", (_, socket) => socket.destroy());
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    proxy: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    url: aliases.alias(page.url || NO_ADDRESS),
    aliases,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
