const LOCAL_HOST = /^(.*\.(localhost|test|local)|[\d.]+|\[.*\]|[^.]+)$/;

/**
 * The URL of an address that begins with its host, or nothing if it is none. It gets HTTPS, unless it has a port other
 * than 443 or its host is local: an IP address, a name without a dot, or one under `.localhost`, `.test` or `.local`.
 */
export function withScheme(address: string): string | undefined {
  if (!URL.canParse(`http://${address}`)) return undefined;
  // A URL drops its scheme's own port.
  const [plain, secure] = [new URL(`http://${address}`), new URL(`https://${address}`)];
  const isPlain = plain.port !== "443" && (secure.port !== "" || LOCAL_HOST.test(plain.hostname));
  return (isPlain ? plain : secure).href;
}
