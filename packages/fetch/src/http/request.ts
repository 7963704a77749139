import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type { LookupFunction } from "node:net";
import { FetchError, reasonOf } from "../errors.ts";
import type { Limits } from "../limits.ts";
import { decompress, readLimited } from "./body.ts";
import { type AddressRules, checkedAddresses } from "./rules.ts";

/** What a server said to one request. */
export interface Answer {
  status: number;
  contentType: string;
  location?: string | undefined;
  /** The addresses that the host had, so that the rules can judge a cached answer too. */
  addresses: string[];
  /** The size as sent, before decompression. */
  sentBytes: number;
  body: Buffer;
}

const HEADERS = {
  "user-agent": "Mozilla/5.0 (compatible; itb)",
  accept: "text/html,application/xhtml+xml,*/*;q=0.8",
  "accept-encoding": "gzip, deflate, br",
};

/** One GET, with no redirect followed. Only the body of a success is read. */
export async function requestOnce(
  url: URL,
  cookie: string,
  rules: AddressRules,
  limits: Limits,
): Promise<Answer & { cookies: string[]; storable: boolean }> {
  let close = (): void => {};
  try {
    const addresses = await limits.race(checkedAddresses(url, rules));
    const lookup: LookupFunction = (_, { all }, answer) =>
      process.nextTick(() =>
        all ? answer(null, addresses) : answer(null, addresses[0]?.address ?? "", addresses[0]?.family),
      );
    const send = url.protocol === "https:" ? httpsRequest : httpRequest;
    const request = send(url, {
      headers: { ...HEADERS, ...(cookie && { cookie }) },
      lookup,
      agent: false,
      maxHeaderSize: 1 << 17,
    });
    close = () => request.destroy();
    const response = await limits.race(
      new Promise<IncomingMessage>((resolve, reject) => request.on("response", resolve).on("error", reject).end()),
    );
    response.on("error", () => {});
    const { headers, statusCode: status = 0 } = response;
    let sent: Buffer = Buffer.alloc(0);
    if (status < 300) {
      limits.checkSize(Number(headers["content-length"] ?? 0), "The answer");
      sent = await limits.race(readLimited(response, limits, "The answer"));
    }
    const cookies = headers["set-cookie"] ?? [];
    return {
      status,
      contentType: headers["content-type"] ?? "",
      // Headers arrive as Latin-1, but servers write addresses in UTF-8.
      location: headers.location && Buffer.from(headers.location, "latin1").toString(),
      addresses: addresses.map(({ address }) => address),
      sentBytes: sent.length,
      body: await limits.race(decompress(sent, headers["content-encoding"] ?? "", limits)),
      cookies,
      storable: status < 300 || (status < 400 && !cookies.length),
    };
  } catch (error) {
    limits.signal.throwIfAborted();
    if (error instanceof FetchError) throw error;
    const reason = reasonOf(error).replace(/^aborted$/, "the connection closed before the answer was complete");
    const hint = "Check the address and that its server is running, then try again.";
    throw new FetchError("navigation_failed", `Could not fetch from ${url.host}: ${reason}.`, hint);
  } finally {
    close();
  }
}
