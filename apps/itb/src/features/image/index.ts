import { defineFeature } from "../../core/session/feature.ts";
import { image } from "./image.ts";

export const feature = defineFeature({ commands: [image] });
