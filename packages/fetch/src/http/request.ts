import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type { LookupFunction } from "node:net";
import { FetchError, reasonOf } from "../errors.ts";
import type { Limits } from "../limits.ts";
import { codingsOf, decompress, readLimited, type SizeCheck } from "./body.ts";
import { agentFor } from "./proxy.ts";
import { type AddressRules, checkedAddresses } from "./rules.ts";

/** What a server said to one request. */
export interface Answer {
  status: number;
  contentType: string;
  location?: string | undefined;
  refresh?: string | undefined;
  /** A firewall says that it has answered with a check for robots. */
  challenge?: boolean | undefined;
  /** The addresses that the host had, so that the rules can judge a cached answer too. */
  addresses: string[];
  /** The size as sent, before decompression. */
  sentBytes: number;
  body: Buffer;
}

/** The most bytes of a body that are read by default, which its first bytes tell. */
export type DefaultMaxBytes = (source: { url: URL; contentType: string; body: Buffer }) => number;

export interface Request {
  url: URL;
  headers: Record<string, string>;
  proxy: URL | undefined;
  insecure: boolean;
  defaultMaxBytesOf: DefaultMaxBytes;
}

const HEADERS = {
  "user-agent": "Mozilla/5.0 (compatible; itb)",
  accept: "text/html,application/xhtml+xml,*/*;q=0.8",
  "accept-encoding": "gzip, deflate, br",
};

/** Headers arrive as Latin-1, but servers write addresses in UTF-8. */
const asUtf8 = (value: string | string[] | undefined): string | undefined =>
  value && Buffer.from(String(value), "latin1").toString();

async function readBody(
  response: IncomingMessage,
  { url, defaultMaxBytesOf }: Request,
  limits: Limits,
): Promise<Pick<Answer, "sentBytes" | "body">> {
  const { headers } = response;
  const contentType = headers["content-type"] ?? "";
  let last: { head: Buffer; limit: number } | undefined;
  const byKind: SizeCheck = (size, head, what) => {
    if (last?.head !== head) last = { head, limit: defaultMaxBytesOf({ url, contentType, body: head }) };
    limits.checkSize(size, what, last.limit);
  };
  // Compressed bytes do not tell their kind.
  const ofAnyKind: SizeCheck = (size, _, what) => limits.checkSize(size, what);
  const announced = Number(headers["content-length"] ?? 0);
  limits.checkSize(announced, "The answer");
  const codings = codingsOf(headers["content-encoding"]);
  const sent = await readLimited(response, codings.length ? ofAnyKind : byKind, "The answer", announced);
  return { sentBytes: sent.length, body: await decompress(sent, codings, byKind) };
}

function connectionFailure(error: unknown, { url, proxy }: Request): FetchError {
  const cause = reasonOf(error).replace(/^aborted$/, "the connection closed before the answer was complete");
  const message = `Could not fetch from ${url.host}${proxy ? ` through the proxy ${proxy.host}` : ""}: ${cause}.`;
  if (/CERT|UNABLE_TO_VERIFY|certificate|UnknownIssuer/.test(`${(error as NodeJS.ErrnoException).code} ${cause}`))
    return new FetchError("navigation_failed", message, "If you trust the server, set insecure.", "certificate");
  const hint = `Check the address and that its server${proxy ? " and the proxy are" : " is"} running, then try again.`;
  return new FetchError("navigation_failed", message, hint);
}

/** One GET, with no redirect followed. Only the body of a success is read. */
export async function requestOnce(
  request: Request,
  rules: AddressRules,
  limits: Limits,
): Promise<{ answer: Answer; headers: IncomingHttpHeaders }> {
  const { url, proxy } = request;
  let close = (): void => {};
  try {
    const addresses = await limits.race(checkedAddresses(url, rules)).catch((error) => {
      // Behind a proxy, this machine may be unable to resolve any name.
      if (proxy && !(error instanceof FetchError)) return [];
      throw error;
    });
    const lookup: LookupFunction = (_, { all }, answer) =>
      process.nextTick(() =>
        all ? answer(null, addresses) : answer(null, addresses[0]?.address ?? "", addresses[0]?.family),
      );
    const route = proxy ? { agent: await agentFor(url, proxy, limits.signal) } : { agent: false, lookup };
    const send = url.protocol === "https:" ? httpsRequest : httpRequest;
    const sending = send(url, {
      headers: { ...HEADERS, ...request.headers },
      ...route,
      ...(request.insecure && { rejectUnauthorized: false }),
      maxHeaderSize: 1 << 17,
    });
    close = () => sending.destroy();
    const response = await limits.race(
      new Promise<IncomingMessage>((resolve, reject) => sending.on("response", resolve).on("error", reject).end()),
    );
    response.on("error", () => {});
    const { headers, statusCode: status = 0 } = response;
    const answer = {
      status,
      contentType: headers["content-type"] ?? "",
      location: asUtf8(headers.location),
      refresh: asUtf8(headers.refresh),
      challenge: /challenge|captcha/.test(`${headers["cf-mitigated"]} ${headers["x-amzn-waf-action"]}`),
      addresses: addresses.map(({ address }) => address),
      ...(status < 300
        ? await limits.race(readBody(response, request, limits))
        : { sentBytes: 0, body: Buffer.alloc(0) }),
    };
    return { answer, headers };
  } catch (error) {
    limits.signal.throwIfAborted();
    throw error instanceof FetchError ? error : connectionFailure(error, request);
  } finally {
    close();
  }
}
