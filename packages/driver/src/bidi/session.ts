import { BidiClient, type BidiTransport } from "./client.ts";

/** Dialogs stay open for us to answer. A file chooser is dismissed, and its event names the input. */
export const PROMPT_BEHAVIOR = { default: "ignore", beforeUnload: "ignore", file: "dismiss" } as const;

export async function newSession(transport: BidiTransport): Promise<{ client: BidiClient; sessionId: string }> {
  const client = new BidiClient(transport);
  const wanted = { unhandledPromptBehavior: PROMPT_BEHAVIOR, "goog:prerenderingDisabled": true };
  try {
    const capabilities = { alwaysMatch: wanted };
    const { sessionId } = await client.raw<{ sessionId: string }>("session.new", { capabilities });
    return { client, sessionId };
  } catch (error) {
    client.end("The browser refused a session.");
    throw error;
  }
}
