import { readdir, stat } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { DriverError } from "../common/error.ts";
import { within } from "../common/time.ts";
import { driverScript, SANDBOX } from "../core/page-script.ts";
import type { Tab } from "../core/tab.ts";
import type { ElementHandle } from "../core/types.ts";
import { callWithFiles, sendFiles } from "./files.ts";
import { REACTION_MS } from "./perform.ts";

const CHOOSER_LAG_MS = 2000;
/** Chromium reads a folder after it has answered. */
const FOLDER_LAG_MS = 10_000;

type FileInput = NonNullable<Tab["fileChooser"]>;

/** It runs in the page's own world, for no other can see a property that is put on a file. */
function giveFolder(files: File[], paths: string[], input: HTMLInputElement): void {
  const data = new DataTransfer();
  for (const [index, file] of files.entries())
    data.items.add(Object.defineProperty(new File([file], paths[index] ?? "", file), "name", { value: file.name }));
  input.files = data.files;
  for (const [index, file] of [...input.files].entries())
    Object.defineProperty(file, "webkitRelativePath", { value: paths[index] });
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

/** Only a Chromium that can see our disk reads a folder by itself. */
async function setFolder(tab: Tab, context: string, sharedId: string, folder: string): Promise<void> {
  const { kind, setup } = tab.context.browser;
  const element = { sharedId };
  if (kind === "chromium" && !setup.sendFile) {
    const call = (functionDeclaration: string): Promise<unknown> =>
      tab.ask(
        (client) =>
          client.scriptCallFunction({
            functionDeclaration,
            target: { context, sandbox: SANDBOX },
            this: element,
            awaitPromise: true,
          }),
        FOLDER_LAG_MS,
      );
    await call(
      `function(){globalThis.chosen=new Promise(done=>this.addEventListener("change",()=>done(),{once:true}))}`,
    );
    await tab.ask((client) => client.inputSetFiles({ context, element, files: [folder] }));
    await call("()=>globalThis.chosen");
    return;
  }
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const paths = files.map((file) => [basename(folder), ...relative(folder, file).split(sep)].join("/"));
  await callWithFiles(tab, context, giveFolder, files, paths, element);
}

async function takesFolder(tab: Tab, context: string, sharedId: string): Promise<boolean> {
  const asked = { functionDeclaration: "input=>input.webkitdirectory", arguments: [{ sharedId }], awaitPromise: false };
  const answer = await tab.ask((client) =>
    client.scriptCallFunction({ ...asked, target: { context, sandbox: SANDBOX } }),
  );
  return answer.type === "success" && answer.result.type === "boolean" && answer.result.value;
}

async function setFiles(tab: Tab, { context, sharedId, multiple }: FileInput, files: string[]): Promise<void> {
  if (!sharedId) {
    throw new DriverError("unsupported", "This file chooser has no input behind it.", "Look for a file input instead.");
  }
  const kinds = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  const folder = files.find((_, index) => kinds[index]?.isDirectory());
  if (await takesFolder(tab, context, sharedId)) {
    if (!folder || files.length > 1)
      throw new DriverError("not_actionable", "The input takes one folder.", "Give it one.");
    tab.noteInput(REACTION_MS);
    return setFolder(tab, context, sharedId, folder);
  }
  if (folder) throw new DriverError("not_actionable", "The input takes files, not a folder.", "Give the files in it.");
  if (files.length > 1 && !multiple) {
    throw new DriverError(
      "not_actionable",
      `The input takes one file, not ${files.length}.`,
      "Upload them one by one.",
    );
  }
  const paths = await sendFiles(tab, files);
  tab.noteInput(REACTION_MS);
  await tab.ask((client) => client.inputSetFiles({ context, element: { sharedId }, files: paths }));
}

/** Gives files, or a folder, by their absolute paths, to a file input. */
export async function uploadTo({ frame, key }: ElementHandle, multiple: boolean, files: string[]): Promise<void> {
  const { sharedId, window } = await frame.reveal(key, "owner");
  if (!sharedId) throw new DriverError("stale", "The file input is gone.", "Take a new snapshot.");
  await setFiles(frame.tab, { context: (window ?? frame).id, sharedId, multiple }, files);
}

function expectFiles(tab: Tab, on: boolean): Promise<unknown> {
  const told = [...tab.frames.values()].map((frame) => frame.call(driverScript, "expectFiles", on));
  return within(CHOOSER_LAG_MS, Promise.allSettled(told));
}

/** Gives files to the chooser that `open` makes the page show. If it shows none, the error's reason is `no_chooser`. */
export async function uploadThroughChooser(tab: Tab, open: () => Promise<unknown>, files: string[]): Promise<void> {
  tab.fileChooser = undefined;
  await expectFiles(tab, true);
  try {
    await open();
    await tab.context.changes.until(() => tab.fileChooser !== undefined || tab.obstacle !== undefined, CHOOSER_LAG_MS);
  } finally {
    await expectFiles(tab, false);
  }
  tab.assertUsable();
  if (tab.fileChooser) return setFiles(tab, tab.fileChooser, files);
  const hint = "Target the file input, or the control that opens the chooser.";
  throw new DriverError("not_actionable", "The target was clicked, but opened no file chooser.", hint, {
    reason: "no_chooser",
  });
}
