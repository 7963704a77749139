import { matchesGlob } from "../../core/policy/glob.ts";

/**
 * Whether `--allow-writes` names this address. A page chooses its own queries, so only a glob that has a `?` sees one;
 * and a star in a glob's host stays within the host.
 */
export function isExempt(address: string, globs: readonly string[]): boolean {
  const { protocol, host, pathname, search } = new URL(address);
  return globs.some((glob) => {
    const [, scheme, hosts = "", rest = ""] = /^(?:([\w*]+:)\/\/)?([^/]*)(.*)$/s.exec(glob) ?? [];
    const path = pathname + (glob.includes("?") ? search : "");
    // One that begins with a bare star, such as */search/*, may match at any depth.
    if (!scheme && /^\*[^.]*$/.test(hosts)) return matchesGlob(host + path, glob);
    const isHost = [host, ...(hosts.includes(":") ? [] : [host.replace(/:\d+$/, "")])].some((name) =>
      matchesGlob(name, hosts.toLowerCase()),
    );
    return isHost && matchesGlob(protocol, scheme ?? "*") && matchesGlob(path, rest || "*");
  });
}
