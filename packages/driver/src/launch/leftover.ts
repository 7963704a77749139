import { nativeTransport, webSocketChannel } from "../bidi/channels.ts";
import { within } from "../time.ts";

/** A session that outlasts our process, on a WebDriver server or in someone's Firefox. It is plain data, and may hold a login. */
export interface Leftover {
  url: string;
  headers?: Record<string, string>;
}

const END_LIMIT_MS = 10_000;

async function end({ url, headers }: Leftover): Promise<void> {
  if (url.startsWith("http")) return (await fetch(url, { method: "DELETE", headers })).body?.cancel();
  const transport = nativeTransport(await webSocketChannel(url));
  await new Promise<void>((resolve) => {
    transport.listen(({ id }) => id === 1 && resolve(), resolve);
    transport.send({ id: 1, method: "session.end", params: {} });
  });
  transport.close();
}

/** Ends it from any process, as far as it can be reached. */
export async function endLeftover(leftover: Leftover): Promise<void> {
  await within(END_LIMIT_MS, end(leftover)).catch(() => {});
}
