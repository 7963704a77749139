import { unescape as decode } from "node:querystring";
import type { Credentials, Header } from "@itb/driver";
import { matchesDomain } from "@itb/fetch/policy";
import { Secrets } from "../../core/policy/secrets.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { usage } from "../../spec/arguments.ts";
import type { Call } from "../../spec/command.ts";
import { list } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";
import { parseHeader } from "./headers.ts";

export const credentialOptions = {
  http_auth: operator(list("Answer this host's HTTP login, as HOST=USER:PASSWORD; takes {{secret:NAME}}").optional()),
  header: operator(list("Send a header to this host alone, as HOST=NAME:VALUE; takes {{secret:NAME}}").optional()),
};

/** `place` is a host, or for a login that came in an address, its origin. */
interface Keys {
  logins: { place: string; login: Credentials }[];
  headers: { place: string; header: Header }[];
}

/** Where a command that loads its own pages has their addresses. */
const ADDRESSES = ["url", "more"];
const MOST_LOGINS = 100;
const keysBySession = new WeakMap<Session, Keys>();

const isAt = (url: URL, place: string): boolean =>
  place.includes("://") ? url.origin === place : matchesDomain(url.hostname, [place]);
const basic = ({ username, password }: Credentials): string =>
  Buffer.from(`${username}:${password}`).toString("base64");

/** No error quotes what follows the host. */
function split(written: string, form: string): [host: string, rest: string] {
  const [, wild = "", host = "", rest = ""] = /^(\*\.)?([^=\s:/@*]+|\[[\da-f:.]+\])=([^:]*:.*)$/is.exec(written) ?? [];
  if (URL.canParse(`http://${host}`)) return [wild + new URL(`http://${host}`).hostname, rest];
  throw usage(`Write ${form}, with a HOST that has no scheme and no port.`, "start");
}

/** Throws for a mistake, an unset secret, or one that is bound to other hosts. */
export function readKeys(
  { http_auth = [], header = [] }: { http_auth?: string[]; header?: string[] },
  call: Call,
): Keys {
  const fill = (text: string, host: string): string => new Secrets().reveal(text, host, call);
  return {
    logins: http_auth.map((written) => {
      const [place, rest] = split(written, "--http-auth HOST=USER:PASSWORD");
      // The colon of a placeholder is not the one between the two.
      const [username = "", ...password] = fill(rest, place).split(":");
      if (password.length === 0) throw usage("Write --http-auth HOST=USER:PASSWORD.", "start");
      return { place, login: { username, password: password.join(":") } };
    }),
    headers: header.map((written) => {
      const [place, rest] = split(written, "--header HOST=NAME:VALUE");
      return { place, header: parseHeader(fill(rest, place), "start") };
    }),
  };
}

function loginFor(session: Session, url: URL): Credentials | undefined {
  return keysBySession.get(session)?.logins.findLast(({ place }) => isAt(url, place))?.login;
}

function headersFor(session: Session, url: URL): Header[] {
  return (keysBySession.get(session)?.headers ?? []).flatMap(({ place, header }) => (isAt(url, place) ? header : []));
}

async function addLogin(session: Session, place: string, login: Credentials): Promise<void> {
  const keys = keysBySession.get(session) ?? { logins: [], headers: [] };
  const isFirst = keys.logins.length === 0;
  keys.logins = [...keys.logins.filter((each) => each.place !== place), { place, login }].slice(-MOST_LOGINS);
  keysBySession.set(session, keys);
  for (const text of [login.password, basic(login)]) session.secrets.notePassword(text);
  if (isFirst) await session.context.onChallenge(({ url }) => loginFor(session, new URL(url)));
}

/** A fork takes its source's, among which are those that came in addresses. */
export async function giveKeys(session: Session, given: Keys, source?: Session): Promise<void> {
  const { logins, headers } = (source && keysBySession.get(source)) ?? given;
  keysBySession.set(session, { logins: [], headers });
  session.credentialsFor = (url) => {
    const login = loginFor(session, url);
    const own = headersFor(session, url).map(({ name, value }) => [name, value]);
    return Object.fromEntries([...(login ? [["authorization", `Basic ${basic(login)}`]] : []), ...own]);
  };
  for (const { place, login } of logins) await addLogin(session, place, login);
  if (headers.length > 0)
    await session.context.intercept(({ url }) => ({ setHeaders: headersFor(session, new URL(url)) }));
}

export function ownHeaderNames(session: Session): ReadonlySet<string> {
  return new Set(keysBySession.get(session)?.headers.map(({ header }) => header.name));
}

async function withoutLogin(call: Progress, address: string): Promise<string> {
  const url = address.includes("@") ? new URL(call.session.admit(address, call)) : undefined;
  if (!url?.username && !url?.password) return address;
  await addLogin(call.session, url.origin, { username: decode(url.username), password: decode(url.password) });
  return Object.assign(url, { username: "", password: "" }).href;
}

/** A login in an address that is gone to becomes the session's for that origin, so that no report or log has it. */
export async function takeLogins(call: Progress): Promise<void> {
  for (const key of call.command.page === "own" ? ADDRESSES : []) {
    const given = call.args[key];
    if (typeof given === "string") call.args = { ...call.args, [key]: await withoutLogin(call, given) };
    if (Array.isArray(given))
      call.args = { ...call.args, [key]: await Promise.all(given.map((each) => withoutLogin(call, each))) };
  }
}
