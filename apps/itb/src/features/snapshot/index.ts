import { exposeListeners } from "@itb/driver";
import { defineFeature } from "../../core/session/feature.ts";
import { find } from "./find.ts";
import { query } from "./query.ts";
import { read } from "./read.ts";
import { save } from "./save.ts";
import { screenshot, snapshot } from "./screenshot.ts";

export const feature = defineFeature({
  commands: [screenshot, snapshot, read, find, query, save],
  listener: {
    // Before a tab's first page, so that what answers is in place ahead of the page's own scripts.
    onStart: ({ session: { tabs } }) => tabs.active && exposeListeners(tabs.active.top),
  },
});
