import { defineFeature } from "../../core/session/feature.ts";
import { consoleCommand, network } from "./logs.ts";

export const feature = defineFeature({ commands: [consoleCommand, network] });
