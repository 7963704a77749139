import { timingSafeEqual } from "node:crypto";
import { setMaxListeners } from "node:events";
import { createServer, type Socket } from "node:net";
import { errorReport, ItbError } from "../protocol/errors.ts";
import { splitLines } from "../protocol/lines.ts";
import { HEARTBEAT_MS, PROTOCOL, type Reply, type Request } from "../protocol/messages.ts";
import type { Host } from "./host.ts";
import { answer } from "./requests.ts";
import { keepSocket } from "./socket-keeper.ts";

const LONGEST_BACKLOG = 16 << 20;

export interface Server {
  /** Resolves when every reply that is due has been sent. */
  drain(): Promise<unknown>;
}

function authentic(line: string, token: string): Request | undefined {
  try {
    const request = JSON.parse(line) as Request;
    return timingSafeEqual(Buffer.from(request.token), Buffer.from(token)) ? request : undefined;
  } catch {
    return undefined;
  }
}

export async function serve(host: Host): Promise<Server> {
  const due = new Set<Promise<unknown>>();

  async function reply(socket: Socket, request: Request, signal: AbortSignal): Promise<void> {
    const heartbeat = setInterval(() => socket.write("\n"), HEARTBEAT_MS);
    const mismatch = (): ItbError =>
      new ItbError(
        "version_mismatch",
        `The host speaks protocol ${PROTOCOL}, not ${request.protocol}.`,
        "Stop the session, and start a new one.",
      );
    const tell = (message: Reply["message"]): void => {
      // A reader that has fallen behind misses news, and costs the host no memory.
      if (socket.writableLength < LONGEST_BACKLOG) socket.write(`${JSON.stringify({ id: request.id, message })}\n`);
    };
    const answered =
      request.protocol === PROTOCOL ? await answer(host, request, signal, tell) : { report: errorReport(mismatch()) };
    clearInterval(heartbeat);
    await new Promise((resolve) =>
      socket.write(`${JSON.stringify({ id: request.id, ...answered } satisfies Reply)}\n`, resolve),
    );
  }

  function accept(socket: Socket): void {
    const hangUp = new AbortController();
    setMaxListeners(0, hangUp.signal);
    const take = splitLines((line) => {
      const request = authentic(line, host.address.token);
      if (!request) return void socket.destroy();
      const sending: Promise<unknown> = reply(socket, request, hangUp.signal).finally(() => due.delete(sending));
      due.add(sending);
    });
    socket.setEncoding("utf8").on("data", take);
    socket.on("error", () => {});
    socket.on("close", () => hangUp.abort(new ItbError("timeout", "The caller hung up.", "Call again.")));
  }

  const listen = (): Promise<void> =>
    new Promise((resolve, reject) => createServer(accept).once("error", reject).listen(host.address.socket, resolve));
  await listen();
  keepSocket(host.address.socket, listen);
  return { drain: () => Promise.allSettled([...due]) };
}
