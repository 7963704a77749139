// A flow's addresses are relative to its site, so that it can run on another.
import { ItbError } from "../../../protocol/errors.ts";

export const originOf = (address: string): string | undefined =>
  /^https?:/.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;

export function relativeTo(base: string | undefined, address: string): string {
  if (base === undefined || originOf(address) !== base) return address;
  const { pathname, search, hash } = new URL(address);
  return pathname + search + hash;
}

const foldersOf = (path: string): string[] => (path.split(/[?#]/)[0] ?? "").split("/").filter(Boolean);

/**
 * Makes a flow's addresses whole. The path of another base goes before them. Where it lies beside the flow's first
 * address, on its server or in its first folder, it takes the place of as many of that one's folders.
 */
export function addressResolver(
  recorded: string | undefined,
  first: string,
  other?: string,
): (address: string) => string {
  if (other !== undefined && !originOf(other))
    throw new ItbError(
      "usage",
      "--base-url takes an http: or https: address.",
      "For example: --base-url http://localhost:3000",
    );
  const base = other === undefined ? undefined : new URL(other);
  const folders = foldersOf(base?.pathname ?? "");
  const isBeside = base?.origin === recorded || folders[0] === foldersOf(first)[0];
  const replaced = isBeside ? foldersOf(first).slice(0, folders.length) : [];
  const [from, to] = [replaced, folders].map((names) => names.map((name) => `/${name}`).join("")) as [string, string];
  const site = base
    ? base.href.slice(0, base.href.indexOf("/", base.protocol.length + 2))
    : recorded?.replace(/\/$/, "");
  return (given) => {
    const address = base ? relativeTo(recorded, given) : given;
    if (site === undefined || !address.startsWith("/")) return address;
    const isInside = address.startsWith(from) && /^([/?#]|$)/.test(address.slice(from.length));
    return site + (isInside ? to + address.slice(from.length) : address);
  };
}

/** The parts of an address that say which page it is: its path, and a route in its fragment. */
function routeOf(address: string, hasRoute: boolean): string[] {
  if (!URL.canParse(address)) return [address];
  const { pathname, hash } = new URL(address);
  const route = `${pathname}/${hasRoute ? hash.replace(/^#!?|\?.*/g, "").toLowerCase() : ""}`;
  return route.split("/").filter((part) => part && part !== "index.html");
}

/** "same", or "like" if they differ only in parts with digits, as the pages of two records do. */
export function compareAddresses(was: string, now: string): "same" | "like" | undefined {
  const hasRoute = /#!?\//.test(was + now);
  const [a, b] = [routeOf(was, hasRoute), routeOf(now, hasRoute)];
  if (a.join("/") === b.join("/")) return "same";
  const isLike =
    a.length === b.length && a.every((part, at) => part === b[at] || (/\d/.test(part) && /\d/.test(b[at] ?? "")));
  return isLike ? "like" : undefined;
}
