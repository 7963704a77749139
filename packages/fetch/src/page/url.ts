export function resolveUrl(reference: string, base: URL | string): URL | undefined {
  return URL.canParse(reference, String(base)) ? new URL(reference, base) : undefined;
}
