import { DriverError } from "../common/error.ts";
import type { Tab } from "../core/tab.ts";
import type { ElementHandle } from "../core/types.ts";
import { REACTION_MS } from "./perform.ts";

const CHOOSER_LAG_MS = 2000;

async function setFiles(tab: Tab, input: NonNullable<Tab["fileChooser"]>, files: string[]): Promise<void> {
  const { context, sharedId, multiple } = input;
  if (!sharedId) {
    throw new DriverError("unsupported", "This file chooser has no input behind it.", "Look for a file input instead.");
  }
  if (files.length > 1 && !multiple) {
    throw new DriverError(
      "not_actionable",
      `The input takes one file, not ${files.length}.`,
      "Upload them one by one.",
    );
  }
  const { sendFile } = tab.context.browser.setup;
  const paths = sendFile ? await Promise.all(files.map(sendFile)) : files;
  tab.noteInput(REACTION_MS);
  await tab.ask((client) => client.inputSetFiles({ context, element: { sharedId }, files: paths }));
}

/** Gives files, by their absolute paths, to a file input. */
export async function uploadTo({ frame, key }: ElementHandle, multiple: boolean, files: string[]): Promise<void> {
  const { sharedId, window } = await frame.reveal(key, "owner");
  if (!sharedId) throw new DriverError("stale", "The file input is gone.", "Take a new snapshot.");
  await setFiles(frame.tab, { context: (window ?? frame).id, sharedId, multiple }, files);
}

/** Gives files to the chooser that `open` makes the page show. */
export async function uploadThroughChooser(tab: Tab, open: () => Promise<unknown>, files: string[]): Promise<void> {
  tab.fileChooser = undefined;
  await open();
  await tab.context.changes.until(() => tab.fileChooser !== undefined || tab.obstacle !== undefined, CHOOSER_LAG_MS);
  tab.assertUsable();
  if (tab.fileChooser) return setFiles(tab, tab.fileChooser, files);
  const hint = "Target the file input, or the control that opens the chooser.";
  throw new DriverError("not_actionable", "The target was clicked, but opened no file chooser.", hint);
}
