import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type DriverError, dropFiles, uploadThroughChooser, uploadTo } from "@itb/driver";
import { defineAction } from "../../core/call/define.ts";
import { inputFile, reachablePath } from "../../core/policy/files.ts";
import type { Progress } from "../../core/session/progress.ts";
import { checkTarget, type Located, locate } from "../../core/targets/locate.ts";
import { aimAt, clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import { list, targetOptions } from "../../spec/options.ts";

const MOST_FILES = 10_000;

/** The absolute path of a file, or of a folder all of whose files the caller may read. */
function admit(call: Progress, given: string): string {
  const path = reachablePath(call, given);
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return inputFile(call, given);
  let count = 0;
  const check = (folder: string): void => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (++count > MOST_FILES)
        throw new ItbError("too_large", `${path} holds more than ${MOST_FILES} files.`, "Upload a part of it.");
      const inner = reachablePath(call, join(folder, entry.name));
      if (entry.isDirectory()) check(inner);
      else inputFile(call, inner);
    }
  };
  check(path);
  if (count === 0) throw new ItbError("no_file", `The folder ${path} is empty.`, "Give one that holds files.");
  return path;
}

/** A click opens most drop zones' chooser too, and that way is the surer one. */
async function chooseOrDrop(call: Progress, located: Located, files: string[], seconds: number): Promise<void> {
  const { session } = call;
  const { view, key, id } = located;
  const drop = async (): Promise<boolean> =>
    dropFiles(view.handle(key), (await aimAt(session, located, call.deadline(seconds))).spot, files);
  const choose = (): Promise<boolean> =>
    uploadThroughChooser(session.tab, () => clickOn(session, located, call.deadline(seconds)), files).then(
      () => true,
      (error: DriverError) => (error.reason === "no_chooser" ? false : Promise.reject(error)),
    );
  // A chooser is for files or for a folder, but a zone takes both.
  const [first, second] =
    files.some((file) => statSync(file).isDirectory()) && session.context.browser.hasDevTools
      ? [drop, choose]
      : [choose, drop];
  if ((await first()) || (await second())) return;
  const hint = "Target the file input, the control that opens the chooser, or the drop zone.";
  throw new ItbError("not_actionable", `${id} was clicked, but opened no file chooser, and it took no drop.`, hint);
}

export const upload = defineAction({
  name: "upload",
  summary: "Gives files to a file input, to the control that opens one, or to a drop zone.",
  examples: ["upload work -i photo -f cat.png", "upload work --label Attach -f a.pdf -f b.pdf"],
  options: { file: list("The files, or a folder"), ...targetOptions },
  tool: "default",
  routine: () => ["files"],
  waitsForPage: true,
  target: "element",
  positional: ["target"],
  check: (args) => checkTarget("upload", args, true),
  async run(session, args, call) {
    const files = args.file.map((file) => admit(call, file));
    const deadline = call.deadline(args.timeout);
    const located = await locate(session, { ...args, prefer: "file" }, deadline);
    const { kind, key, multiple, disabled } = await located.view.call("inspectWidget", located.key);
    if (disabled) throw new ItbError("not_actionable", `${located.id} is disabled.`, "Do what the page needs first.");
    if (kind === "file") await uploadTo(located.view.handle(key), multiple, files);
    else await chooseOrDrop(call, located, files, args.timeout);
    return { files: files.map((file) => basename(file)) };
  },
});
