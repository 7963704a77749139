import { defineFeature } from "../../core/session/feature.ts";
import { resize } from "./resize.ts";

export const feature = defineFeature({ commands: [resize] });
