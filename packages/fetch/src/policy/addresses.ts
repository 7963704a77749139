import ipaddr from "ipaddr.js";

/** Where the IPv4 address starts, in the kinds of IPv6 address that are routed to one. */
const EMBEDDED_IPV4: Record<string, number> = { ipv4Mapped: 12, rfc6052: 12, "6to4": 2 };
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const LOCAL_NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b:1::/48");

/**
 * Whether an IP address is off the public internet: loopback, private, link-local, multicast or reserved.
 * A name is no address, and gives false: resolve it first.
 */
export function isPrivateAddress(ip: string): boolean {
  const bare = ip.replace(/^\[(.*)\]$/, "$1").replace(/%.*$/, "");
  if (!ipaddr.isValid(bare)) return false;
  const address = ipaddr.parse(bare);
  if (address instanceof ipaddr.IPv4) return address.range() !== "unicast";
  if (address.match(LOCAL_NAT64)) return true;
  const start = EMBEDDED_IPV4[address.range()];
  if (start !== undefined) {
    return isPrivateAddress(
      address
        .toByteArray()
        .slice(start, start + 4)
        .join("."),
    );
  }
  return address.range() !== "unicast" || !address.match(GLOBAL_IPV6);
}
