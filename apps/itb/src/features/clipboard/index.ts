import { defineFeature } from "../../core/session/feature.ts";
import { clipboard } from "./clipboard.ts";
import { pasteCommand } from "./paste.ts";

export const feature = defineFeature({ commands: [clipboard, pasteCommand] });
