import { loadState } from "@itb/driver";
import { defineFeature } from "../../core/session/feature.ts";
import { text } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";
import { fork } from "./fork.ts";
import { state } from "./state.ts";
import { readState } from "./state-file.ts";

export const feature = defineFeature({
  commands: [state, fork],
  sessionOptions: { state: operator(text("Begin with the cookies and local storage in this file")) },
  async prepare({ state: file }, call) {
    if (file === undefined) return undefined;
    const saved = await readState(call, file);
    return async ({ context }, _, source) => {
      // A fork takes its source's state, which is newer.
      const refused = source ? [] : await loadState(context, saved);
      return refused.length > 0 ? { refused } : undefined;
    };
  },
});
