import { resolve } from "node:path";
import { defineFeature } from "../../core/session/feature.ts";
import type { PaneKind } from "../../core/session/pane.ts";
import { usage } from "../../spec/arguments.ts";
import { count, text } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";
import { FilePane } from "./pane.ts";

const fileTab: PaneKind = {
  options: {
    file: operator(text("With new: open this text file, document or folder")),
    line: operator(count("The line of the file to show")),
  },
  async open({ file, line, url, terminal }, call) {
    if (typeof file !== "string") {
      if (line !== undefined) throw usage("--line goes with --file.", "tab");
      return undefined;
    }
    if (url !== undefined || terminal) throw usage("A new tab takes one of a URL, --file and --terminal.", "tab");
    return FilePane.open(resolve(call.cwd, file), line as number | undefined, call);
  },
};

export const feature = defineFeature({ commands: [], paneKinds: [fileTab] });
