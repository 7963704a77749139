import { ProtocolError } from "../common/error.ts";
import { BidiClient, type BidiTransport } from "./client.ts";

const DIALOGS_STAY = { default: "ignore", beforeUnload: "ignore" } as const;
/** Dialogs stay open for us to answer. A file chooser is dismissed, and its event names the input. */
export const PROMPT_BEHAVIOR = { ...DIALOGS_STAY, file: "dismiss" } as const;

export async function newSession(
  transport: BidiTransport,
  acceptInsecureCerts?: boolean,
): Promise<{ client: BidiClient; capabilities: object }> {
  const client = new BidiClient(transport);
  const ask = (unhandledPromptBehavior: object): Promise<{ capabilities: object }> => {
    const alwaysMatch = {
      unhandledPromptBehavior,
      acceptInsecureCerts: acceptInsecureCerts || undefined,
      "goog:prerenderingDisabled": true,
      // Else Chromium keeps up to 200 MB of answers; each tab is given a smaller limit.
      "goog:disableNetworkDurableMessages": true,
    };
    return client.raw("session.new", { capabilities: { alwaysMatch } });
  };
  try {
    // An older Firefox knows nothing of file choosers.
    const { capabilities } = await ask(PROMPT_BEHAVIOR).catch((error) =>
      error instanceof ProtocolError ? ask(DIALOGS_STAY) : Promise.reject(error),
    );
    return { client, capabilities };
  } catch (error) {
    client.end("The browser refused a session.");
    throw error;
  }
}
