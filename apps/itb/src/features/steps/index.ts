import type * as z from "zod";
import { defineFeature } from "../../core/session/feature.ts";
import type { LocalCommand } from "../../spec/command.ts";
import { doCommand } from "./do.ts";
import { parallelWith } from "./parallel.ts";

export const feature = defineFeature({ commands: [doCommand] });

export const localCommands = (sessionOptions: z.ZodRawShape): LocalCommand[] => [parallelWith(sessionOptions)];
