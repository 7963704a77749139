import { loadState, type StorageState, type UserContext } from "@itb/driver";

export const unlessEmpty = (list: string[]): string[] | undefined => (list.length > 0 ? list : undefined);

/** `cookies` counts those that the browser now has. */
export async function load(
  context: UserContext,
  state: StorageState,
): Promise<{ cookies: number; expired?: string[]; refused?: string[] }> {
  const now = Date.now() / 1000;
  const expired = state.cookies.filter(({ expires }) => expires >= 0 && expires <= now);
  let cookies = state.cookies.length - expired.length;
  const refused = await loadState(context, state, () => cookies--);
  for (const stored of state.origins)
    if ((stored as { opfs?: unknown[] }).opfs?.length) refused.push(`private file system of ${stored.origin}`);
  return {
    cookies,
    expired: unlessEmpty(expired.map(({ name, domain }) => `cookie ${name} of ${domain}`)),
    refused: unlessEmpty(refused),
  };
}
