import { basename } from "node:path";
import { uploadThroughChooser, uploadTo } from "@itb/driver";
import { defineAction } from "../../core/call/define.ts";
import { inputFile } from "../../core/policy/files.ts";
import { checkTarget, locate } from "../../core/targets/locate.ts";
import { clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import { list, targetOptions } from "../../spec/options.ts";

export const upload = defineAction({
  name: "upload",
  summary: "Gives files to a file input, hidden or not, or to the control that opens one.",
  examples: ["upload work -i photo -f cat.png", "upload work --label Attach -f a.pdf -f b.pdf"],
  options: { file: list("The files"), ...targetOptions },
  tool: "default",
  routine: () => ["files"],
  waitsForPage: true,
  target: "element",
  positional: ["target"],
  check: (args) => checkTarget("upload", args, true),
  async run(session, args, call) {
    const files = args.file.map((file) => inputFile(call, file));
    const deadline = call.deadline(args.timeout);
    const located = await locate(session, { ...args, prefer: "file" }, deadline);
    const { kind, key, multiple, disabled, takesFolder } = await located.view.call("inspectWidget", located.key);
    if (disabled) throw new ItbError("not_actionable", `${located.id} is disabled.`, "Do what the page needs first.");
    if (kind === "file" && takesFolder)
      throw new ItbError("unsupported", `${located.id} takes a folder.`, "Look for an input that takes files.");
    if (kind === "file") await uploadTo(located.view.handle(key), multiple, files);
    else await uploadThroughChooser(session.tab, () => clickOn(session, located, deadline), files);
    return { files: files.map((file) => basename(file)) };
  },
});
