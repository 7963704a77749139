import { within } from "../common/time.ts";

/** A session on a WebDriver server, which outlasts our process. It is plain data, and may hold a login. */
export interface Leftover {
  url: string;
  headers?: Record<string, string>;
}

const END_LIMIT_MS = 10_000;

/** Ends it from any process, as far as its server can be reached. */
export async function endLeftover({ url, headers }: Leftover): Promise<void> {
  const ending = fetch(url, { method: "DELETE", headers }).then((response) => response.body?.cancel());
  await within(END_LIMIT_MS, ending).catch(() => {});
}
