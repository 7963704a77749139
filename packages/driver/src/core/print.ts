import { DriverError } from "../common/error.ts";
import { seconds } from "../common/time.ts";
import type { Tab } from "./tab.ts";
import type { Size } from "./types.ts";

export interface PrintOptions {
  /** In centimetres; US Letter by default. */
  paper?: Size;
  landscape?: boolean;
  timeoutMs?: number;
}

/** The whole page as a PDF, by its print styles and with its backgrounds. */
export async function printToPdf(
  tab: Tab,
  { paper, landscape, timeoutMs = 30_000 }: PrintOptions = {},
): Promise<Uint8Array> {
  const params = {
    context: tab.id,
    background: true,
    page: paper,
    orientation: landscape ? "landscape" : "portrait",
  } as const;
  const late = (): DriverError =>
    new DriverError("timeout", `The page was not printed in ${seconds(timeoutMs)}.`, "Allow more time.", {
      reason: "more_time",
    });
  return Buffer.from((await tab.ask((client) => client.browsingContextPrint(params), timeoutMs, late)).data, "base64");
}
