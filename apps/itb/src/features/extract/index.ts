import { defineFeature } from "../../core/session/feature.ts";
import { extract } from "./extract.ts";

export const feature = defineFeature({ commands: [extract] });
