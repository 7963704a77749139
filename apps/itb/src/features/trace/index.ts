import { defineFeature } from "../../core/session/feature.ts";
import { flag } from "../../spec/options.ts";
import { trace } from "./trace.ts";
import { tracer, traces } from "./tracer.ts";

export const feature = defineFeature({
  commands: [trace],
  sessionOptions: { trace: flag("Keep a picture of each step, for itb trace") },
  prepare: (options) =>
    options.trace
      ? async (session) => {
          traces.set(session, { steps: [], readTo: 0 });
          return undefined;
        }
      : undefined,
  listener: tracer,
});
