import { defineFeature } from "../../core/session/feature.ts";
import { fill } from "./fill.ts";
import { input } from "./input.ts";
import { key } from "./key.ts";
import { select } from "./select.ts";
import { typeCommand } from "./type.ts";

export const feature = defineFeature({ commands: [input, typeCommand, key, select, fill] });
