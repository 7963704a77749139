import { defineFeature } from "../../core/session/feature.ts";
import { list } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";
import { evalCommand } from "./eval.ts";
import { readInitScript } from "./init-script.ts";
import { bidi, cdp } from "./raw.ts";

export const feature = defineFeature({
  commands: [evalCommand, bidi, cdp],
  sessionOptions: {
    init_script: operator(list("Run these files in each document, before its own scripts").optional()),
  },
  prepare({ init_script = [] }, call) {
    const sources = init_script.map((file) => readInitScript(call, file));
    return async ({ context }) => {
      for (const source of sources) await context.addInitScript(source);
      return undefined;
    };
  },
});
