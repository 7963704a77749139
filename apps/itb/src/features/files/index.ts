import { defineFeature } from "../../core/session/feature.ts";
import { download } from "./download.ts";
import { upload } from "./upload.ts";

export const feature = defineFeature({ commands: [upload, download] });
