import type * as z from "zod";
import { defineFeature } from "../../core/session/feature.ts";
import type { LocalCommand } from "../../spec/command.ts";

export const feature = defineFeature({ commands: [] });

export const localCommands = (_sessionOptions: z.ZodRawShape): LocalCommand[] => [];
