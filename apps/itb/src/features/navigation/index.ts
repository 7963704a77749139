import { defineFeature } from "../../core/session/feature.ts";
import { back, forward } from "./back-forward.ts";
import { dialog } from "./dialog.ts";
import { navigate } from "./navigate.ts";
import { refresh } from "./refresh.ts";
import { wait } from "./wait.ts";

export const feature = defineFeature({ commands: [navigate, refresh, back, forward, wait, dialog] });
