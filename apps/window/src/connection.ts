import { signal } from "@preact/signals";
import type { Act, PageRequest, ServerMessage } from "./messages.ts";

const RETRY_MS = 1000;

export const link = signal<"connecting" | "open" | "lost">("connecting");
/** The last thing that went wrong, until the person dismisses it. */
export const failure = signal<string | undefined>(undefined);

const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
const listeners = new Set<(message: ServerMessage) => void>();
let socket: WebSocket | undefined;
let lastId = 0;

/** Returns the function that ends the listening. */
export function listen(listener: (message: ServerMessage) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function receive(message: ServerMessage): void {
  if (message.type !== "reply") {
    for (const listener of listeners) listener(message);
    return;
  }
  const request = waiting.get(message.id);
  waiting.delete(message.id);
  if (message.error === undefined) request?.resolve(message.value);
  else request?.reject(new Error(message.error));
}

/** Connects, and does so again whenever the connection is lost. */
export function connect(): void {
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket.onopen = () => {
    link.value = "open";
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    link.value = "lost";
    for (const { reject } of waiting.values()) reject(new Error("The connection to ITB was lost."));
    waiting.clear();
    setTimeout(connect, RETRY_MS);
  };
}

export function request<Value>(body: PageRequest): Promise<Value> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Error("There is no connection to ITB.");
    waiting.set(++lastId, { resolve: resolve as (value: unknown) => void, reject });
    socket.send(JSON.stringify({ id: lastId, ...body }));
  });
}

/** Like `request`, but a failure is shown to the person, and gives `undefined`. */
export async function attempt<Value>(body: PageRequest): Promise<{ value: Value } | undefined> {
  try {
    return { value: await request<Value>(body) };
  } catch (error) {
    failure.value = (error as Error).message;
    return undefined;
  }
}

export function act<Value>(session: string, what: Act): Promise<{ value: Value } | undefined> {
  return attempt({ type: "act", session, act: what });
}
