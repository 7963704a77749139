import { findBrowser, installBrowser } from "@itb/driver";
import { browserFolder } from "../../protocol/home.ts";
import { homeOf } from "../../protocol/store.ts";
import { defineLocal } from "../../spec/command.ts";
import { flag } from "../../spec/options.ts";
import { browserOptions, wantedKind } from "../../spec/session-options.ts";

export const install = defineLocal({
  name: "install",
  summary:
    "Installs a browser, unless there is one. As root on Debian it takes Debian's package; else it downloads one.",
  examples: ["install", "install firefox"],
  positional: ["browser"],
  options: {
    browser: browserOptions.browser,
    download: flag("Download the newest stable release into ITB_HOME, whatever is installed"),
  },
  async run({ browser, download }, call) {
    const [kind, downloadFolder] = [wantedKind(browser, call), browserFolder(homeOf(call))];
    const present = download ? undefined : findBrowser({ kind, downloadFolder });
    const found = present ?? (await installBrowser(kind ?? "chromium", downloadFolder, { download }));
    return { browser: found.kind, executable: found.executable, installed: !present };
  },
});
