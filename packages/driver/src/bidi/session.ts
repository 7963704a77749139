import { BidiClient, type BidiTransport } from "./client.ts";

/** Dialogs stay open for us to answer. A file chooser is dismissed, and its event names the input. */
export const PROMPT_BEHAVIOR = { default: "ignore", beforeUnload: "ignore", file: "dismiss" } as const;

export async function newSession(transport: BidiTransport): Promise<{ client: BidiClient; capabilities: object }> {
  const client = new BidiClient(transport);
  const wanted = {
    unhandledPromptBehavior: PROMPT_BEHAVIOR,
    "goog:prerenderingDisabled": true,
    // Else Chromium copies the body of every answer, up to 200 MB.
    "goog:disableNetworkDurableMessages": true,
  };
  try {
    const { capabilities } = await client.raw<{ capabilities: object }>("session.new", {
      capabilities: { alwaysMatch: wanted },
    });
    return { client, capabilities };
  } catch (error) {
    client.end("The browser refused a session.");
    throw error;
  }
}
