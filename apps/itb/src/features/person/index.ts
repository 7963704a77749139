import { defineFeature } from "../../core/session/feature.ts";
import { ask } from "./ask.ts";
import { detectLogin } from "./detect-login.ts";

export const feature = defineFeature({ commands: [detectLogin, ask] });
