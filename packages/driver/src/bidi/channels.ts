import type { Readable, Writable } from "node:stream";
import type { WebSocket as Socket } from "ws";
import type { BidiTransport } from "./client.ts";

/** A two-way stream of whole text messages. */
export interface TextChannel {
  send(text: string): void;
  listen(onText: (text: string) => void, onClose: () => void): void;
  close(): void;
}

const HANDSHAKE_MS = 15_000;
const LARGEST_MESSAGE_BYTES = 512 << 20;
const FIREFOX_PATH = "/session";

/** Firefox holds a message back until the one before it is acknowledged, which takes 40 ms unless we send something. */
function acknowledgeAtOnce(socket: Socket): void {
  let isDue = false;
  socket.on("message", () => {
    if (isDue) return;
    isDue = true;
    setImmediate(() => {
      isDue = false;
      socket.pong(undefined, true, () => {});
    });
  });
}

export async function webSocketChannel(
  url: string,
  headers?: Record<string, string>,
  handshakeTimeout = HANDSHAKE_MS,
): Promise<TextChannel> {
  const { WebSocket } = await import("ws");
  const socket = new WebSocket(url, {
    headers,
    perMessageDeflate: false,
    handshakeTimeout,
    maxPayload: LARGEST_MESSAGE_BYTES,
  });
  await new Promise((resolve, reject) => socket.once("open", resolve).on("error", reject));
  if (new URL(url).pathname === FIREFOX_PATH) acknowledgeAtOnce(socket);
  return {
    send: (text) => socket.send(text, () => {}),
    listen: (onText, onClose) => socket.on("message", (data) => onText(String(data))).on("close", onClose),
    close: () => socket.terminate(),
  };
}

/** Chromium's debugging pipe, on which a NUL ends each message. */
export function pipeChannel(toBrowser: Writable, fromBrowser: Readable): TextChannel {
  for (const stream of [toBrowser, fromBrowser]) stream.on("error", () => {});
  return {
    send: (text) => toBrowser.write(`${text}\0`),
    listen(onText, onClose) {
      let begun = "";
      fromBrowser.setEncoding("utf8").on("close", onClose);
      fromBrowser.on("data", (chunk: string) => {
        const parts = chunk.split("\0");
        parts[0] = begun + parts[0];
        begun = parts.pop() ?? "";
        for (const part of parts) onText(part);
      });
    },
    close: () => toBrowser.end(),
  };
}

/** For a peer that speaks BiDi itself. */
export function nativeTransport(channel: TextChannel): BidiTransport {
  return {
    send: (message) => channel.send(JSON.stringify(message)),
    listen: (onMessage, onClose) => channel.listen((text) => onMessage(JSON.parse(text)), onClose),
    close: () => channel.close(),
  };
}
