import { defineFeature } from "../../core/session/feature.ts";
import { bidi } from "./bidi.ts";
import { evalCommand } from "./eval.ts";

export const feature = defineFeature({ commands: [evalCommand, bidi] });
