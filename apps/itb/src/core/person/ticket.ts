const LIMIT_MS = 5000;

/** Asks the running window for an address that leads to it once. No session's policy concerns this request. */
export async function requestTicket(windowUrl: string): Promise<string> {
  const response = await fetch(`${windowUrl}ticket`, { method: "POST", signal: AbortSignal.timeout(LIMIT_MS) });
  if (!response.ok) throw new Error(`The window answered with status ${response.status}.`);
  return response.text();
}
