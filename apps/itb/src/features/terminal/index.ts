import { defineFeature } from "../../core/session/feature.ts";

export const feature = defineFeature({ commands: [] });
