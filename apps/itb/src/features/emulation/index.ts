import { defineFeature } from "../../core/session/feature.ts";
import { operator } from "../../spec/traits.ts";
import { emulate, emulationAtStart } from "./emulate.ts";
import { pdf } from "./pdf.ts";
import { resize } from "./resize.ts";
import { emulationOptions } from "./settings.ts";

// A model has `emulate` for these, and `start` stays small for it.
const sessionOptions = Object.fromEntries(
  Object.entries(emulationOptions).map(([key, schema]) => [key, operator(schema)]),
) as typeof emulationOptions;

export const feature = defineFeature({ commands: [resize, emulate, pdf], sessionOptions, prepare: emulationAtStart });
