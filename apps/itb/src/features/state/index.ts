import { defineFeature } from "../../core/session/feature.ts";
import { text } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";
import { cookies } from "./cookies.ts";
import { fork } from "./fork.ts";
import { load } from "./loading.ts";
import { state } from "./state.ts";
import { readState } from "./state-file.ts";

export const feature = defineFeature({
  commands: [state, fork, cookies],
  sessionOptions: { state: operator(text("Begin with the cookies and storage in this file")) },
  async prepare({ state: file }, call) {
    if (file === undefined) return undefined;
    const saved = await readState(call, file);
    return async ({ context }, _, source) => {
      // A fork takes its source's state, which is newer.
      if (source) return undefined;
      const { expired, refused } = await load(context, saved);
      return { expired, refused };
    };
  },
});
