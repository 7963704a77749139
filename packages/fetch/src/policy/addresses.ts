import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const range = (cidr: string): [ipaddr.IPv6, number] => ipaddr.IPv6.parseCIDR(cidr);
const GLOBAL_IPV6 = range("2000::/3");
/** The IPv6 ranges that are routed to an IPv4 address, with the byte at which it starts, and a mask over it. */
const CARRIERS: [range: [ipaddr.IPv6, number], start: number, mask: number][] = [
  [range("::ffff:0:0/96"), 12, 0], // mapped
  [range("::ffff:0:0:0/96"), 12, 0], // translated
  [range("::/96"), 12, 0], // compatible
  [range("64:ff9b::/96"), 12, 0], // NAT64
  [range("64:ff9b:1::/48"), 12, 0], // a site's own NAT64
  [range("2002::/16"), 2, 0], // 6to4
  [range("2001::/32"), 12, 0xff], // Teredo
];
/** Of these, the ranges that the public internet carries. */
const PUBLIC_CARRIERS = ["ipv4Mapped", "rfc6052", "6to4"];
const LOCAL_NAT64 = range("64:ff9b:1::/48");

function parseIp(host: string): Address | undefined {
  const bare = host.replace(/^\[(.*)\]$/, "$1").replace(/%.*$/, "");
  return ipaddr.isValid(bare) ? ipaddr.parse(bare) : undefined;
}

function carriedIpv4(address: Address): string | undefined {
  if (address instanceof ipaddr.IPv4 || address.range() === "loopback") return undefined;
  const [, start, mask = 0] = CARRIERS.find(([carrier]) => address.match(carrier)) ?? [];
  if (start === undefined) return undefined;
  const bytes = address.toByteArray().slice(start, start + 4);
  return bytes.map((byte) => byte ^ mask).join(".");
}

/** An IPv4-mapped address is the IPv4 address itself. Any other host is given back. */
export function unmapped(host: string): string {
  const address = parseIp(host);
  return (address?.range() === "ipv4Mapped" && carriedIpv4(address)) || host;
}

/** The other addresses at which a connection to this one may arrive. */
export function destinationsOf(host: string): string[] {
  const address = parseIp(unmapped(host));
  if (!address) return [];
  // Systems connect the unspecified address to themselves.
  if (address.toByteArray().every((byte) => byte === 0)) return ["127.0.0.1", "::1"];
  const carried = carriedIpv4(address);
  return carried ? [carried] : [];
}

/**
 * Whether an IP address is off the public internet: loopback, private, link-local, multicast or reserved.
 * A name is no address, and gives false: resolve it first.
 */
export function isPrivateAddress(ip: string): boolean {
  const address = parseIp(ip);
  if (!address) return false;
  if (address instanceof ipaddr.IPv4) return address.range() !== "unicast";
  if (address.match(LOCAL_NAT64)) return true;
  if (PUBLIC_CARRIERS.includes(address.range())) return isPrivateAddress(carriedIpv4(address) ?? "");
  return address.range() !== "unicast" || !address.match(GLOBAL_IPV6);
}
