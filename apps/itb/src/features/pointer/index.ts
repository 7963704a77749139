import { defineFeature } from "../../core/session/feature.ts";
import { cursor } from "./cursor.ts";
import { scroll } from "./scroll.ts";
import { click, drag, hover } from "./short-forms.ts";

export const feature = defineFeature({ commands: [cursor, click, hover, drag, scroll] });
